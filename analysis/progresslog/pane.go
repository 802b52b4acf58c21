package progresslog

import (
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

var (
	paneTask = source.Pattern(`^##\pZ+\PZ`)
	paneStep = source.Pattern(`^\pZ*[-*]\pZ+\[[ xX]\]\pZ+\PZ`)
)

func paneSeesTask(line string) bool { return paneTask().MatchString(asPaneSees(line)) }
func paneSeesStep(line string) bool { return paneStep().MatchString(asPaneSees(line)) }
