package cli

import (
	"maps"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/corpus"
)

// expiring lists the plans that an agent will delete within a week, cared about or not.
func expiring(c *corpus.Snapshot, plans []*lineage.Node) []*lineage.Node {
	return slices.DeleteFunc(slices.Clone(plans), func(n *lineage.Node) bool {
		_, _, soon := check.ExpiresSoon(n, c)
		return !soon || !isListed(n)
	})
}

// expiryNotice says in one line how many plans go this week. It is empty if none does.
func expiryNotice(c *corpus.Snapshot, plans []*lineage.Node) string {
	counts := map[string]int{}
	for _, n := range expiring(c, plans) {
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
