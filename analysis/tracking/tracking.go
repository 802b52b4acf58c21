// Package tracking is the plan-tracking convention: dated plans whose state is a suffix of the
// file's name, with a block at the end that records why the state changed.
//
// The name alone decides the state, as it does for the convention's scripts. The blocks supply
// the dates, reasons, commits and replacements, and are checked against the name.
package tracking

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/calendar"
	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/naming"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/report"
)

// Source is the source of the convention's plans.
const Source plan.Source = "plan-tracking"

// Convention reads these plans.
var Convention = tool{convention.NewTraits(Source, convention.Layout{
	InProject: []string{plansFolder + "/*.md", plansFolder + "/archive/*.md"},
	InHome:    []string{plansFolder + "/*.md"},
	Owned:     []string{plansFolder + "/*.md"},
	Suffixes:  stateNames.Suffixes,
}, rules.Checks()...)}

type tool struct{ convention.Traits }

// Templates implements [convention.Starter].
func (tool) Templates() []convention.Template { return []convention.Template{template} }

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

const plansFolder = "agent-notes/planner/plans"

func inPlansFolder(path string) bool {
	folder, _ := filepath.Split(path)
	return strings.HasSuffix(filepath.ToSlash(folder), "/"+plansFolder+"/")
}

// MayClaim implements [convention.Convention].
func (tool) MayClaim(path string) bool {
	return datePrefix(filepath.Base(path)) != "" || inPlansFolder(path)
}

// Claim implements [convention.Convention].
func (tool) Claim(p *plan.Parsed, _ plan.Files) convention.Reading {
	if p.Agent || !isTracked(p) {
		return nil
	}
	rec := readRecord(p)
	rec.fill()
	return rec
}

// isTracked asks more than a date of a plan outside the convention's folders, since blog posts
// and other tools' plans are named that way too.
func isTracked(p *plan.Parsed) bool {
	o := p.Doc.Outline
	if name := filepath.Base(p.Path); p.Source == Source || inPlansFolder(p.Path) {
		return name != "progress.md" && name != "task_plan.md" && !naming.IsIndexFile(name) && !report.IsSaved(o.Text)
	}
	name := splitName(p.Path)
	return name.state != active && datePrefix(name.stem) != "" ||
		slices.ContainsFunc(o.Headings, func(h outline.Heading) bool { return h.Level == 2 && isExactBlockHeading(o.In(h.Text)) })
}

func isExactBlockHeading(text string) bool {
	if _, day, found := strings.Cut(text, partial.heading+" ("); found {
		day, closed := strings.CutSuffix(day, ")")
		return closed && calendar.IsDayShaped(day)
	}
	return slices.ContainsFunc([]*state{done, blocked, abandoned, active}, func(s *state) bool { return strings.HasSuffix(text, s.heading) })
}
