package phased

import (
	"fmt"

	"planls/analysis/check"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

var statusStale = rule{Check: &check.Check{
	Code:     "phase-status-stale",
	Severity: plan.Hint,
	Summary:  "A phase's steps have come further than its status.",
	Explanation: "A phase that is all ticked may hold the stop gate, and a pending one is not shown to the agent. A " +
		"gated plan whose work waits with no phase in progress is reported too, since the agent may then stop.",
	Hint: "planls phase next, or planls phase N STATUS",
}, Run: func(t *Task, r *check.Report) {
	stale := t.all(func(p *Phase) bool { return p.Stated != "" && p.byItsSteps().Rank() > p.Stated.Rank() })
	if areMany(stale) {
		t.addForPhases(r, stale, statusOf, whyStale(stale[0])).Fix(t.followSteps(stale))
		return
	}
	for _, p := range stale {
		finding := r.Add(p.at, "%s", whyStale(p))
		if p == t.InProgress() && t.After(p) != nil {
			finding.Fix(t.Advance(p))
		}
		finding.Fix(t.SetStatus(p, p.byItsSteps()))
	}
	if p := t.Current(); t.modes.Gated && len(stale) == 0 && p != nil && p.Stated == status.NotStarted {
		r.Add(p.at, "%s is waiting and no phase is in progress, so the gate lets the agent stop", p).Fix(t.SetStatus(p, status.Partial))
	}
}}

func whyStale(p *Phase) string {
	steps := plan.Count(p.Steps)
	return fmt.Sprintf("%s is still %s with %d of %s ticked", p, Token(p.Stated), steps.Complete, source.Count(steps.Total, "step"))
}

func (t *Task) reportOpenItems(r *check.Report) {
	phases := t.all(func(p *Phase) bool { return p.Stated == status.Complete && len(p.openSteps()) > 0 })
	decided := t.plan.Status()
	switch {
	case areMany(phases):
		var open []plan.Step
		for _, p := range phases {
			open = append(open, p.openSteps()...)
		}
		check.OpenItems(r, t.plan.Range(phases[0].at), fmt.Sprintf("%s and %d more are complete", phases[0], len(phases)-1), open)
	case len(phases) > 0:
		for _, p := range phases {
			check.OpenItems(r, t.plan.Range(p.at), p.String()+" is complete", p.openSteps()).Fix(t.SetStatus(p, status.Partial))
		}
	// Where the phases agree that the work is done, boxes outside them are notes or a backlog.
	case decided.Status == status.Complete && t.plan.Measured.Status != status.Complete && !t.plan.Explicit() && len(t.plan.OpenSteps()) > 0:
		check.OpenItems(r, decided.At, "complete by "+decided.Name(), t.plan.OpenSteps())
	}
}
