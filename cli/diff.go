package cli

import (
	"fmt"
	"strings"

	"planls/analysis/source"
	"planls/codeactions"
)

// printDiff prints a change as a unified diff. Into a file or a pipe it goes byte for byte, so
// that patch can apply it.
func (a *app) printDiff(s *screen, change codeactions.Change) {
	diff := change.Diff(func(path string) string { return source.Printable(a.spell(path)) })
	if !s.terminal && !s.color {
		fmt.Fprint(s, diff)
		return
	}
	looks := map[byte]style{'+': green, '-': red, '@': cyan}
	for line := range strings.Lines(diff) {
		s.linef(looks[line[0]], "%s", strings.TrimRight(line, "\r\n"))
	}
}
