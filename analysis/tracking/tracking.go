// Package tracking is the plan-tracking convention: dated plans whose state is a suffix of the
// file's name, with a block at the end that records why the state changed.
//
// The name alone decides the state, as it does for the convention's scripts. The blocks supply
// the dates, reasons, commits and replacements, and are checked against the name.
package tracking

import (
	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/plan"
)

// Source is the source of the convention's plans.
const Source plan.Source = "plan-tracking"

// Convention is plan-tracking.
var Convention = &convention.Convention{
	Source:    Source,
	InProject: []string{plansFolder + "/*.md"},
	InHome:    []string{plansFolder + "/*.md"},
	MayClaim:  mayClaim,
	Owns:      inPlansFolder,
	Claim:     claim,
	Checks: []*check.Check{
		planEmpty, dateInvalid, suffixMismatch, completionDateMissing, reasonMissing, commitNotFound, partialProgressIncomplete,
	},
	Shared:    onRecord(reportShared),
	Actions:   actions,
	Complete:  complete,
	Instead:   "planls mark ID STATE",
	Templates: []convention.Template{template},
	Lifecycle: lifecycle,
}

// onRecord makes a check of a rule about a plan that is not empty.
func onRecord(rule func(*record, *check.Report)) func(*plan.Plan, *check.Report) {
	return func(p *plan.Plan, r *check.Report) {
		if !p.Doc.IsBlank() {
			rule(recordOf(p), r)
		}
	}
}

func reportShared(rec *record, r *check.Report) {
	rec.reportLateTitle(r.For(check.MissingTitle))
	rec.reportPlaceholders(r.For(check.PlaceholderLeft))
	rec.reportDependencies(r)
	if rec.state != done {
		return
	}
	if open := plan.OpenSteps(rec.ownSteps()); len(open) > 0 {
		check.OpenItems(r.For(check.CompleteWithOpenItems), rec.Plan, rec.TitleAt.Span(), "done by the file name", open)
	}
}
