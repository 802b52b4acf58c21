package app

import (
	"maps"
	"slices"
	"strings"

	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/corpus/ops"
)

// ExpiryNotice says in one line how many plans go this week. It is empty if none does.
func ExpiryNotice(c *ops.Snapshot, plans []*lineage.Node) string {
	counts := map[string]int{}
	for _, n := range ops.Expiring(c, plans) {
		counts[n.Source.Sweeper()]++
	}
	var threats []string
	for _, agent := range slices.Sorted(maps.Keys(counts)) {
		threats = append(threats, agent+" will delete "+source.Count(counts[agent], "plan"))
	}
	if threats == nil {
		return ""
	}
	return strings.Join(threats, " and ") + " this week; see planls keep --expiring"
}
