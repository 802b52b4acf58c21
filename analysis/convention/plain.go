package convention

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"planls/analysis/edit"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// Plain starts a plan that follows no convention, in the plans folder that the project has.
var Plain = Template{
	Name:        "plain",
	Description: "A dated Markdown file with a checklist, in the project's plans folder",
	Root:        nearestPackage,
	Start: func(request NewPlan, files plan.Files) (string, []edit.Edit, error) {
		stem, err := request.DatedStem()
		if err != nil {
			return "", nil, err
		}
		folder := filepath.Join(request.Root, "plans")
		for _, usual := range usualFolders {
			if existing := filepath.Join(request.Root, usual); files.Exists(existing) {
				folder = existing
			}
		}
		path := filepath.Join(folder, stem+".md")
		text := "# " + source.Printable(request.Title) + "\n\n## Progress\n\n- [ ] Decide on the first step\n"
		return path, []edit.Edit{edit.Create{Path: path, Text: text}}, nil
	},
}

// usualFolders has the preferred one last.
var usualFolders = []string{".cursor/plans", ".claude/plans", "docs/plans", "plans"}

// nearestPackage is the first folder on the way up to the project that has plans of its own.
func nearestPackage(s Session) (string, error) {
	root := s.Project(s.Dir)
	for dir, files := s.Dir, s.Files(s.Dir); len(dir) > len(root); dir = filepath.Dir(dir) {
		for _, usual := range usualFolders {
			if slices.ContainsFunc(files.Names(filepath.Join(dir, usual)), naming.IsMarkdown) {
				return dir, nil
			}
		}
	}
	return root, nil
}

// DatedStem is the stem of a new plan's file: the day and the title's first words in lower case,
// joined by hyphens.
func (request NewPlan) DatedStem() (string, error) {
	const mostCharacters = 60
	words := strings.FieldsFunc(strings.ToLower(request.Title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "", errors.New("a new plan needs a title with at least one letter or digit")
	}
	slug := []rune(strings.Join(words, "-"))
	slug = slug[:min(len(slug), mostCharacters)]
	return request.Now.Format(time.DateOnly) + "-" + strings.TrimRight(string(slug), "-"), nil
}
