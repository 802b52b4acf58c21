package naming

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/calendar"
)

// Slug is a name without its date, or the hash that Cursor adds: "cache" for "2026-01-20-cache".
func Slug(name string) string {
	const hashLength = len("_3de73d79")
	_, slug, _ := calendar.DayInName(name)
	if cut := len(slug) - hashLength; cut > 0 && (slug[cut] == '_' || slug[cut] == '-') &&
		strings.Trim(slug[cut+1:], "0123456789abcdef") == "" && strings.ContainsAny(slug[cut:], "0123456789") {
		slug = slug[:cut]
	}
	return strings.TrimLeft(slug, "#-_ ")
}

// WordCount is how many words a name has. The more, the less likely that anything else has it.
func WordCount(name string) int {
	return len(strings.FieldsFunc(name, func(r rune) bool { return strings.ContainsRune("-_ ", r) }))
}

// CutWords removes the first of some endings that a name has after a separator, in any letter case.
func CutWords(name string, endings ...string) (string, bool) {
	for _, ending := range endings {
		if cut := len(name) - len(ending) - 1; cut > 0 && strings.IndexByte("-_. ", name[cut]) >= 0 && strings.EqualFold(name[cut+1:], ending) {
			return name[:cut], true
		}
	}
	return name, false
}

// DesignEndings are the words that end the name of a design.
var DesignEndings = []string{"design", "spec", "design-doc", "prd"}

// IsDesign reports whether a file's name or its folder makes it a design, which other plans implement.
func IsDesign(path string) bool {
	dir, base := filepath.Split(path)
	_, named := CutWords("a-"+withoutExtension(base), DesignEndings...)
	folder := filepath.Base(dir)
	return named || folder == "specs" || folder == "designs"
}

// SeriesWord reports whether a word numbers a series of plans, as in "phase-2", and whether each
// of those continues the one before. Parts may be done in any order.
func SeriesWord(word string) (ordered, ok bool) {
	ordered = slices.Contains([]string{"phase", "stage", "milestone", "step"}, word)
	return ordered, ordered || word == "part"
}
