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

// Convention implements [convention.Convention].
type Convention struct{}

// Source implements [convention.Convention].
func (Convention) Source() plan.Source { return Source }

// Layout implements [convention.Convention].
func (Convention) Layout() convention.Layout {
	files := []string{plansFolder + "/*.md"}
	return convention.Layout{InProject: append(files, plansFolder+"/archive/*.md"), InHome: files, Owned: files, Suffixes: stateNames.Suffixes}
}

// Checks implements [convention.Convention].
func (Convention) Checks() []*check.Check { return rules.Checks() }

// Templates implements [convention.Starter].
func (Convention) Templates() []convention.Template { return []convention.Template{template} }

type rule = check.Rule[*record]

var rules = check.Rules[*record]{
	planEmpty, dateInvalid, suffixMismatch, completionDateMissing, reasonMissing, commitNotFound, partialProgressIncomplete,
}

// Check implements [convention.Reading]. An empty plan gets one finding and no more.
func (rec *record) Check(r *check.Report) {
	if rec.Doc.IsBlank() {
		planEmpty.Run(rec, r.For(planEmpty.Check))
		return
	}
	rec.reportLateTitle(r.For(check.MissingTitle))
	rec.reportPlaceholders(r.For(check.PlaceholderLeft))
	rec.reportDependencies(r)
	if open := plan.OpenSteps(rec.ownSteps()); rec.state == done && len(open) > 0 {
		check.OpenItems(r.For(check.CompleteWithOpenItems), rec.TitleAt, "done by the file name", open)
	}
	rules.Run(rec, r)
}
