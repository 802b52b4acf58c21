package progresslog

import (
	"iter"
	"strings"
	"unicode"

	"planls/analysis/source"
)

// The timeline pane drops every control character from a line, tabs among them, and then matches
// what is left. The functions here match as it does.

func asPaneSees(line string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, line)
}

// afterSpace skips the space that must open a text. It is false without any, or with nothing more.
func afterSpace(text string) (string, bool) {
	rest := strings.TrimLeftFunc(text, unicode.IsSpace)
	return rest, len(rest) < len(text) && rest != ""
}

func paneSeesTask(line string) bool {
	rest, marked := strings.CutPrefix(asPaneSees(line), "##")
	_, named := afterSpace(rest)
	return marked && named
}

func paneSeesStep(line string) bool {
	line = strings.TrimLeftFunc(asPaneSees(line), unicode.IsSpace)
	if line == "" || line[0] != '-' && line[0] != '*' {
		return false
	}
	box, spaced := afterSpace(line[1:])
	if !spaced || !strings.HasPrefix(box, "[ ]") && !strings.HasPrefix(box, "[x]") && !strings.HasPrefix(box, "[X]") {
		return false
	}
	_, hasText := afterSpace(box[len("[ ]"):])
	return hasText
}

// linesOf yields each line of a text, without its ending.
func linesOf(text string) iter.Seq[source.Span] {
	return func(yield func(source.Span) bool) {
		for at := 0; at < len(text) && yield(source.LineAt(text, at)); {
			at = source.NextLine(text, at)
		}
	}
}
