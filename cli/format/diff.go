package format

import (
	"fmt"
	"strings"

	"planls/analysis/source"
	"planls/cli/term"
	"planls/corpus/ops"
)

// PrintDiff prints a change as a unified diff. Into a file or a pipe it goes byte for byte, so
// that patch can apply it.
func PrintDiff(s *term.Screen, change ops.Change, spell func(path string) string) {
	diff := change.Diff(func(path string) string { return source.Printable(spell(path)) })
	if !s.Terminal && !s.Color {
		fmt.Fprint(s, diff)
		return
	}
	looks := map[byte]term.Style{'+': term.Green, '-': term.Red, '@': term.Cyan}
	for line := range strings.Lines(diff) {
		s.Linef(looks[line[0]], "%s", strings.TrimRight(line, "\r\n"))
	}
}
