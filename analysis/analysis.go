// Package analysis turns the text of plans into facts, lineage and findings. It and the
// packages below it are pure: they know no disk, clock, environment or protocol.
package analysis

import (
	"cmp"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/read"
)

// Parse reads one file and runs the checks that need nothing else. It returns nil if the file
// was only a candidate and turns out not to be a plan.
func Parse(f plan.File) *plan.Plan {
	if f.Candidate && !MayBePlan(f.Path, f.Text) {
		return nil
	}
	p := read.Plan(f)
	report := check.NewReport(p)
	if p.Unreadable != "" {
		owned := slices.ContainsFunc(Conventions, func(c *convention.Convention) bool { return c.Owns(f.Path) })
		if f.Candidate && !plan.NamedLikeAPlan(f.Path) && !owned {
			return nil
		}
		check.UnreadableFile.File(p, report.For(check.UnreadableFile))
		p.Findings = report.AppendTo(nil)
		return p
	}
	offerToConventions(p, f.Beside, report)
	if f.Candidate && !p.Conventional && !p.Stored.HasBlock && !plan.NamedLikeAPlan(f.Path) && p.CompanionOf == "" {
		return nil
	}
	p.HasSteps = len(p.Doc.Sections) > 0
	for _, section := range p.Doc.Sections {
		if section.Named {
			p.Tasks++
		}
	}
	for _, c := range checksFor(p) {
		if c.File != nil {
			c.File(p, report.For(c))
		}
	}
	p.Findings = report.AppendTo(nil)
	if strings.Contains(f.Text, "\x00") { // read as UTF-8, a file in UTF-32 seems to lack everything
		p.Findings = slices.DeleteFunc(p.Findings, func(f plan.Finding) bool { return f.Code != check.InvalidEncoding.Code })
	}
	return p
}

// offerToConventions gives a plan to the first convention that claims it.
func offerToConventions(p *plan.Plan, beside plan.Files, report *check.Report) {
	for _, c := range Conventions {
		if (p.Source == c.Source || c.MayClaim(p.Path)) && !p.Agent && c.Claim(p, beside) {
			p.Source, p.Conventional = c.Source, true
			if c.Shared != nil {
				c.Shared(p, report)
			}
			break
		}
	}
	for _, c := range Conventions {
		if p.Conventional && c.Contested != nil && c.MayClaim(p.Path) {
			c.Contested(p, report)
		}
	}
}

// ConventionOf returns the convention that a plan follows, or nil.
func ConventionOf(p *plan.Plan) *convention.Convention {
	for _, c := range Conventions {
		if p.Conventional && c.Source == p.Source {
			return c
		}
	}
	return nil
}

func checksFor(p *plan.Plan) []*check.Check {
	checks := []*check.Check{check.InvalidEncoding}
	if p.CompanionOf == "" {
		checks = check.Common
	}
	if c := ConventionOf(p); c != nil {
		return slices.Concat(checks, c.Checks)
	}
	return checks
}

// Findings returns all that is wrong with a plan, in the order of the text. The severities map
// overrides the default of each code it holds.
func Findings(n *lineage.Node, w check.World, severities map[string]plan.Severity) []plan.Finding {
	report := check.NewReport(n.Plan)
	for _, c := range checksFor(n.Plan) {
		if c.Corpus != nil && n.Unreadable == "" {
			c.Corpus(n, w, report.For(c))
		}
	}
	findings := report.AppendTo(slices.Clone(n.Findings))
	for i, f := range findings {
		if severity, set := severities[f.Code]; set {
			findings[i].Severity = severity
		}
	}
	findings = slices.DeleteFunc(findings, func(f plan.Finding) bool {
		_, ignored := slices.BinarySearch(n.Ignored, f.Code)
		return f.Severity == plan.Off || ignored
	})
	slices.SortStableFunc(findings, func(a, b plan.Finding) int { return cmp.Compare(a.At.Start.Offset, b.At.Start.Offset) })
	return findings
}

// MayBePlan is a quick test for a file outside the plan folders. It spares ordinary Markdown a parse.
func MayBePlan(path, text string) bool {
	return plan.NamedLikeAPlan(path) || plan.NamedLikeACompanion(path) || strings.Contains(text, plan.Block+":") ||
		slices.ContainsFunc(Conventions, func(c *convention.Convention) bool { return c.MayClaim(path) })
}
