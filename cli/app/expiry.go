package app

import (
	"maps"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/corpus"
)

// Expiring lists the plans that an agent will delete within a week, cared about or not.
func Expiring(c *corpus.Snapshot, plans []*lineage.Node) []*lineage.Node {
	return slices.DeleteFunc(slices.Clone(plans), func(n *lineage.Node) bool {
		_, _, soon := check.ExpiresSoon(n, c)
		return !soon || !IsListed(n)
	})
}

// ExpiryNotice says in one line how many plans go this week. It is empty if none does.
func ExpiryNotice(c *corpus.Snapshot, plans []*lineage.Node) string {
	counts := map[string]int{}
	for _, n := range Expiring(c, plans) {
		counts[n.Source.Sweeper()]++
	}
	var threats []string
	for _, agent := range slices.Sorted(maps.Keys(counts)) {
		threats = append(threats, agent+" will delete "+check.Count(counts[agent], "plan"))
	}
	if threats == nil {
		return ""
	}
	return strings.Join(threats, " and ") + " this week; see planls keep --expiring"
}
