package convention

import (
	"errors"
	"path/filepath"
	"strings"
	"time"
	"unicode"

	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/wish"
)

// Plain starts a plan that follows no convention, in the plans folder that the project has.
var Plain = Template{
	Name:        "plain",
	Description: "A dated Markdown file with a checklist, in the project's plans folder",
	Start: func(request NewPlan, files plan.Files) (string, []wish.Wish, error) {
		slug := Slug(request.Title)
		if slug == "" {
			return "", nil, errors.New("a new plan needs a title with at least one letter or digit")
		}
		folder := filepath.Join(request.Root, "plans")
		for _, usual := range [...]string{".cursor/plans", ".claude/plans", "docs/plans", "plans"} {
			if existing := filepath.Join(request.Root, usual); files.Exists(existing) {
				folder = existing
			}
		}
		path := filepath.Join(folder, request.Now.Format(time.DateOnly)+"-"+slug+".md")
		text := "# " + source.Printable(request.Title) + "\n\n## Progress\n\n- [ ] Decide on the first step\n"
		return path, []wish.Wish{wish.Create{Path: path, Text: text}}, nil
	},
}

// Slug turns a title into a file name's stem: its first words in lower case, joined by hyphens.
func Slug(title string) string {
	const mostCharacters = 60
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	slug := []rune(strings.Join(words, "-"))
	return strings.TrimRight(string(slug[:min(len(slug), mostCharacters)]), "-")
}
