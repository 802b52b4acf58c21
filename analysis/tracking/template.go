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
	name := fileName{folder: folderFor(request, files) + string(filepath.Separator), stem: stem, extension: ".md", state: active}
	for _, s := range finalStates {
		if ended := (fileName{name.folder, name.stem, name.extension, s}); files.Exists(ended.path()) {
			return "", nil, fmt.Errorf("%s already exists", ended.path())
		}
	}
	text := skeleton(datePrefix(stem), request.Title)
	if request.Root != request.Home && !strings.HasPrefix(name.folder, request.Root+string(filepath.Separator)) { // or nothing would say whose it is
		text = strings.Replace(text, "\n\n", "\n\n"+bold(projectLabel)+" "+oneLine(filepath.Base(request.Root))+"\n\n", 1)
	}
	return name.path(), []edit.Edit{edit.Create{Path: name.path(), Text: text}}, nil
}

const projectLabel = "Project"

// readProject takes the project of a plan that lies in none from a line above its first section.
func (rec *record) readProject() {
	if rec.Root != "" || rec.Stored.Field(plan.KeyProject).Key != "" {
		return
	}
	for _, line := range rec.outline.LinesIn(rec.outline.Above(1)) {
		if label, _ := rec.outline.Label(line.Span); label.Is(projectLabel) && !label.Value.Empty() {
			name := strings.Clone(oneLine(rec.outline.In(label.Value)))
			rec.Stored.Fields = append(rec.Stored.Fields, plan.Field{Key: plan.KeyProject, Value: name, At: rec.Range(label.Value), Foreign: true})
			return
		}
	}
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
