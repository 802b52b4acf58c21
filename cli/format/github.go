package format

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"

	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/cli/term"
	"planls/corpus/disk"
	"planls/corpus/ops"
)

// GitHub is the format of annotations in GitHub Actions.
const GitHub = "github"

// PrintAnnotations prints findings as the workflow commands of GitHub Actions, which wants
// paths from the root of the repository.
func PrintAnnotations(s *term.Screen, findings []ops.Finding, root string) {
	message := strings.NewReplacer("%", "%25")
	property := strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
	for _, f := range findings {
		path := f.At.Path
		if relative, err := filepath.Rel(root, path); err == nil && disk.Within(root, path) {
			path = relative
		}
		start, end := f.At.Start, f.At.End
		place := fmt.Sprintf("line=%d,endLine=%d", start.Line+1, end.Line+1)
		if start.Line == end.Line { // GitHub takes columns only within one line
			place += fmt.Sprintf(",col=%d,endColumn=%d", start.UTF16+1, end.UTF16+1)
		}
		level := cmp.Or(map[plan.Severity]string{plan.Error: "error", plan.Warning: "warning"}[f.Severity], "notice")
		file := source.Printable(property.Replace(filepath.ToSlash(path)))
		s.Linef(term.Plain, "::%s file=%s,%s,title=%s::%s", level, file, place, f.Code, message.Replace(f.Message))
	}
}
