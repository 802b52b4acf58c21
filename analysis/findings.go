package analysis

import (
	"cmp"
	"slices"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
)

// Findings returns all that is wrong with a plan, file by file in the order of the text. The
// severities map overrides the default of each code it holds. Only [Open.Findings] has every fix.
func Findings(n *lineage.Node, w check.World, severities map[string]plan.Severity) []check.Finding {
	var own []check.Finding
	for _, finding := range n.Findings {
		own = append(own, check.Finding{Finding: finding})
	}
	return amongOthers(n, own, w, severities)
}

// Findings is [Findings] with every fix.
func (o *Open) Findings(w check.World, severities map[string]plan.Severity) []check.Finding {
	return amongOthers(o.Node, slices.Clone(o.Parsed.Fixable), w, severities)
}

// amongOthers adds what the other plans show to the findings that a plan's own text gives.
func amongOthers(n *lineage.Node, findings []check.Finding, w check.World, severities map[string]plan.Severity) []check.Finding {
	report, checks := check.NewReport(nil), check.Common
	if c := ConventionOf(n.Plan); c != nil {
		checks = slices.Concat(checks, c.Checks())
	}
	for _, c := range checks {
		if c.Corpus != nil && n.Unreadable == "" && (c.Early || n.Graph().Stage() >= lineage.Listed) {
			c.Corpus(n, w, report.For(c))
		}
	}
	findings = report.AppendTo(findings)
	for i, f := range findings {
		if severity, set := severities[f.Code]; set {
			findings[i].Severity = severity
		}
	}
	awaitsPlans := n.Graph().Stage() < lineage.Complete && n.IsDesign() // those that implement it may give it a status
	findings = slices.DeleteFunc(findings, func(f check.Finding) bool {
		_, ignored := slices.BinarySearch(n.Ignored, f.Code)
		return f.Severity == plan.Off || ignored || check.DoubtsStatus(f.Code) && (awaitsPlans || n.Status().Status.Rank() > 0)
	})
	slices.SortStableFunc(findings, func(a, b check.Finding) int {
		return cmp.Or(slices.Index(n.Parts, a.At.Path)-slices.Index(n.Parts, b.At.Path), cmp.Compare(a.At.Start.Offset, b.At.Start.Offset))
	})
	return findings
}
