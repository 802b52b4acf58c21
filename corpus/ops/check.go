package ops

import (
	"path/filepath"
	"slices"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/codeactions"
)

// A Finding pairs what is wrong with the plan that it is in.
type Finding struct {
	check.Finding
	Plan *lineage.Node
}

// Check lists the plans' findings of at least a severity, in the order that the checks are listed.
func Check(s *Snapshot, least plan.Severity, plans ...*lineage.Node) (findings []Finding) {
	findings = slices.Concat(Rows(s, plans, func(r Row) []Finding { return r.Findings(least) })...)
	rank := map[string]int{}
	for i, c := range Checks() {
		rank[c.Code] = i
	}
	slices.SortStableFunc(findings, func(a, b Finding) int { return rank[a.Code] - rank[b.Code] })
	return findings
}

// ID names the finding's plan in the given form, or its file if that could not be read.
func (f Finding) ID(form func(*lineage.Node) string) string {
	if f.Plan.Unreadable != "" {
		return filepath.Base(f.At.Path)
	}
	return form(f.Plan)
}

// Hint says how to mend the finding from the command line.
func (f Finding) Hint() string {
	if c, err := CheckFor(f.Code); err == nil {
		return c.HintFor(f.Plan.Plan)
	}
	return ""
}

// Advice says in a sentence how to mend the finding, for an agent, which cannot run a quick fix.
func (f Finding) Advice() string { return codeactions.Advice(f.Plan, f.Finding) }
