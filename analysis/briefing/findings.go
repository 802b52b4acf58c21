package briefing

import (
	"fmt"
	"strings"

	"planls/analysis/check"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// Findings tells an agent of the warnings and errors in a plan that it has just written, each
// with the advice for it. It is empty if there are none. Messages quote the plan, so they are framed.
func Findings(path string, findings []check.Finding, advice func(check.Finding) string, limit int) string {
	const mostShown = 20
	var lines strings.Builder
	count := 0
	for _, f := range findings {
		if f.Severity < plan.Warning || f.At.Path != path {
			continue
		}
		if count++; count <= mostShown {
			fmt.Fprintf(&lines, "line %d: %s %s: %s. %s\n", f.At.Start.Line+1, f.Severity, f.Code, f.Message, advice(f))
		}
	}
	if count == 0 {
		return ""
	}
	preface := fmt.Sprintf("[planls] %s has %s.", Defuse(path), source.Count(count, "problem"))
	if count > mostShown {
		preface += fmt.Sprintf(" These are the first %d; `planls check` lists them all.", mostShown)
	}
	return Compose(preface, limit, Excerpt{Text: lines.String()})
}
