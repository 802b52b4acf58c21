package phased

import (
	"fmt"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/status"
)

var currentPhaseMismatch = rule{Check: &check.Check{
	Code:     "current-phase-mismatch",
	Severity: plan.Information,
	Summary:  "The Current Phase section names a phase that does not exist, or is not the one in progress.",
	Explanation: "The agent sees it on every turn, and no script updates it. The fix keeps your own words after " +
		"`Previously:`, where they are not checked.",
	Hint: "name the phase in progress under '## Current Phase'",
}, Run: func(t *Task, r *check.Report) {
	if len(t.presentLines()) == 0 || len(t.Phases) == 0 {
		return
	}
	named, running := t.namedAsCurrent(), t.all(func(p *Phase) bool { return p.Stated == status.Partial })
	at := t.currentPhase.Lines[0].Span
	if len(named) > 0 {
		at = named[0].span
	}
	var fault string
	switch {
	case len(t.mentions) > 0 && !mentionsAny(t.mentions, t.Phases):
		fault = "the plan has no such phase"
	case len(running) > 0 && t.misnamedAsCurrent(running):
		fault = running[0].String() + " is in progress"
	default:
		return
	}
	right := t.Current()
	if right == nil {
		right = t.Phases[len(t.Phases)-1]
	}
	r.Add(at, "Current Phase says '%s', but %s", t.outline.In(at), fault).
		See(t.plan.Range(right.at), right.String()).
		Fix(edit.Offer(fmt.Sprintf("Name %s as the current phase", right), t.nameAsCurrent(right)...))
}}

// misnamedAsCurrent reports whether the Current Phase section names only other phases than the
// given ones, or says that all is done.
func (t *Task) misnamedAsCurrent(phases []*Phase) bool {
	if len(t.mentions) > 0 {
		return !mentionsAny(t.namedAsCurrent(), phases)
	}
	lines := t.presentLines()
	return len(lines) == 1 && status.SaidAlone(t.outline.In(lines[0].Span)) == status.Complete
}

// mentionsAny takes a part, such as 2.1 or 2b, for its whole, and the other way round.
func mentionsAny(mentions []mention, phases []*Phase) bool {
	exact, wholes := map[string]bool{}, map[string]bool{}
	for _, m := range mentions {
		exact[strings.ToLower(m.number)], wholes[wholeOf(m.number)] = true, true
	}
	return slices.ContainsFunc(phases, func(p *Phase) bool {
		number := strings.ToLower(p.Number)
		return exact[number] || exact[wholeOf(number)] || wholes[number]
	})
}

// wholeOf is a phase number's leading digits, or all of it if it has none.
func wholeOf(number string) string {
	if rest := strings.TrimLeft(number, "0123456789"); rest != number {
		return number[:len(number)-len(rest)]
	}
	return strings.ToLower(number)
}
