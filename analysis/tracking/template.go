package tracking

import (
	"fmt"
	"path/filepath"
	"strings"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
)

var template = convention.Template{
	Name:        string(Source),
	Description: "A dated plan of numbered tasks, in " + plansFolder + " of the project or else of your home",
	Options:     []convention.Option{{Name: "dir", Usage: "another `FOLDER` for the plan, from the project's root", Folder: true}},
	Start:       start,
}

func start(request convention.NewPlan, files plan.Files) (string, []edit.Edit, error) {
	stem, err := request.DatedStem()
	if err != nil {
		return "", nil, err
	}
	name := fileName{folder: folderFor(request, files) + string(filepath.Separator), stem: stem, extension: ".md"}
	for _, s := range finalStates {
		if ended := (fileName{name.folder, name.stem, name.extension, s}); files.Exists(ended.path()) {
			return "", nil, fmt.Errorf("%s already exists", ended.path())
		}
	}
	text := skeleton(datePrefix(stem), request.Title)
	return name.path(), []edit.Edit{edit.Create{Path: name.path(), Text: text}}, nil
}

func folderFor(request convention.NewPlan, files plan.Files) string {
	switch dir, own := request.Options["dir"], filepath.Join(request.Root, plansFolder); {
	case filepath.IsAbs(dir):
		return filepath.Clean(dir)
	case dir != "":
		return filepath.Join(request.Root, dir)
	case files.Exists(own):
		return own
	}
	return filepath.Join(request.Home, plansFolder)
}

func skeleton(day, title string) string {
	return "# " + strings.TrimSuffix(day+" - "+oneLine(title), " - ") + `

## Objective

<!-- What will be true when this is done, in a sentence or two. -->

## Tasks

### Task 1: Decide on the first step (1h)

**Dependencies:** None
**Acceptance:** The plan lists its real tasks.
**Details:** Give each task an estimate, its dependencies and a result that can be checked.

## Risks & Blockers

## Notes
`
}
