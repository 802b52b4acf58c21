package codeactions

import (
	"strings"

	"planls/analysis"
	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/source"
)

// Advice says in a sentence how to mend a finding, for an agent, which cannot run a quick fix.
func Advice(n *lineage.Node, finding check.Finding) string {
	var titles []string
	for _, fix := range Fixes(n, finding) {
		titles = append(titles, fix.Title)
	}
	advice := strings.Join(titles[:min(len(titles), mostOfAKind)], "; or ")
	if c, err := analysis.CheckFor(finding.Code); err == nil {
		hint := strings.NewReplacer("set <id>", "set "+n.ID(), "keep <id>", "keep "+n.ID()).Replace(c.HintFor(n.Plan))
		if advice == "" || c.OwnerOnly {
			advice = hint
		} else if !n.NoHeader {
			advice += " (" + hint + ")"
		}
	}
	return source.Printable("Fix: " + advice)
}
