package phased

import (
	"fmt"
	"slices"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

var statusUnreadable = rule{Check: &check.Check{
	Code:     "phase-status-unreadable",
	Severity: plan.Information,
	Summary:  "A phase's status line is not one that the planning-with-files scripts can read.",
	Explanation: "They look for exactly `**Status:** pending`, `in_progress` or `complete`; with anything else the plan " +
		"never completes and the stop gate lets go. The fix respells each line whose meaning is plain, and keeps its " +
		"note. Another language's label is only a hint.",
	Hint: "write '**Status:** ' and then pending, in_progress or complete, or planls phase N STATUS",
}, Run: func(t *Task, r *check.Report) {
	phases := t.deviations.unreadable
	if len(phases) == 0 {
		return
	}
	first := phases[0]
	message := fmt.Sprintf("%s has the status '%s', which is not pending, in_progress or complete", first, t.outline.In(first.value))
	if first.Stated != "" {
		message = fmt.Sprintf("the scripts read '%s', but %s has '%s'", t.language.statusLine(first.Stated), first, t.outline.In(first.line))
	}
	finding := t.addForPhases(r, phases, statusOf, message)
	if t.Script != t.Count {
		finding.Message += "; " + t.bothCounts()
	}
	switch {
	case t.looksComplete() && t.deviations.miscount == nil:
		finding.As(plan.Warning)
	case !slices.ContainsFunc(phases, func(p *Phase) bool { return !t.hasForeignLabel(p) }):
		finding.As(plan.Hint)
	}
	if first.Stated == "" {
		finding.Fix(t.offerStatuses(first)...)
	}
	if fix := t.respellAll(phases); len(fix.Edits) > 0 {
		finding.Fix(fix)
	}
}}

func (t *Task) respellAll(phases []*Phase) edit.Fix {
	fix := edit.Safe("")
	for _, p := range phases {
		if p.Stated != "" {
			respelt, clean := t.respell(p, p.Stated)
			fix.Title = "Write '" + t.language.statusLine(p.Stated) + "'"
			fix.Edits = append(fix.Edits, respelt)
			fix.Safe = fix.Safe && clean
		}
	}
	if len(fix.Edits) > 1 {
		fix.Title = "Respell " + source.Count(len(fix.Edits), "status line")
	}
	return fix
}

// offerStatuses lists first the status that the phase's steps suggest.
func (t *Task) offerStatuses(p *Phase) []edit.Fix {
	likeliest := p.byItsSteps()
	fixes := []edit.Fix{t.SetStatus(p, likeliest)}
	for _, s := range Statuses {
		if s != likeliest {
			fixes = append(fixes, t.SetStatus(p, s))
		}
	}
	return fixes
}

// followSteps is the fix that gives each of several phases the status that its steps suggest.
func (t *Task) followSteps(phases []*Phase) edit.Fix {
	fix := edit.Offer("Mark " + source.Count(len(phases), "phase") + " as their steps suggest")
	for _, p := range phases {
		fix.Edits = append(fix.Edits, t.SetStatus(p, p.byItsSteps()).Edits...)
	}
	return fix
}

var statusMissing = rule{Check: &check.Check{
	Code:     "phase-status-missing",
	Severity: plan.Information,
	Summary:  "A phase has no status, although other phases of the plan do.",
	Explanation: "The plan can never complete, and the status script may rewrite an unrelated line further down. The " +
		"first fix adds the status that the steps suggest.",
	Hint: "planls phase N STATUS",
}, Run: func(t *Task, r *check.Report) {
	phases := t.deviations.missing
	if len(phases) == 0 {
		return
	}
	finding := t.addForPhases(r, phases, headingOf, phases[0].String()+" has no status, so the scripts can never report the plan complete")
	if len(phases) > 1 {
		finding.Fix(t.followSteps(phases))
	}
	finding.Fix(t.offerStatuses(phases[0])...)
}}

var multipleInProgress = rule{Check: &check.Check{
	Code:     "multiple-in-progress",
	Severity: plan.Information,
	Summary:  "More than one phase is in progress.",
	Explanation: "Only the first is named to the agent. Each fix keeps one; the others become complete if all their " +
		"steps are ticked, or else pending.",
	Hint: "planls phase N complete, or pending, for all but one",
}, Run: func(t *Task, r *check.Report) {
	const mostFixes = 3
	running := t.all(func(p *Phase) bool { return p.Stated == status.Partial })
	if len(running) < 2 {
		return
	}
	finding := t.addForPhases(r, running[1:], statusOf, fmt.Sprintf("%s is in progress as well as %s", running[1], running[0])).
		See(t.plan.Range(running[0].at), "the only one that the agent is told of")
	for _, kept := range running[:min(len(running), mostFixes)] {
		fix := edit.Offer("Leave only " + kept.String() + " in progress")
		for _, p := range running {
			switch {
			case p == kept:
			case p.byItsSteps() == status.Complete:
				fix.Edits = append(fix.Edits, t.SetStatus(p, status.Complete).Edits...)
			default:
				fix.Edits = append(fix.Edits, t.SetStatus(p, status.NotStarted).Edits...)
			}
		}
		if t.misnamedAsCurrent([]*Phase{kept}) {
			fix.Edits = append(fix.Edits, t.nameAsCurrent(kept)...)
		}
		finding.Fix(fix)
	}
}}
