package app

import (
	"maps"
	"slices"
	"strings"

	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/corpus/ops"
)

// PlansIn is [ops.Within] for the plans that can be read. It says on standard error which
// cannot, and where it looked if there are none.
func (a *App) PlansIn(c *ops.Snapshot, paths ...string) []*lineage.Node {
	plans := ops.Within(c, paths...)
	for _, n := range plans {
		if n.Unreadable != "" {
			a.Warnf("skipping unreadable plan %s: %s", n.Path, n.Unreadable)
		}
	}
	plans = ops.Readable(plans)
	if len(plans) == 0 {
		a.WarnNoPlans(c, paths)
	}
	return plans
}

// WarnNoPlans says where plans were looked for.
func (a *App) WarnNoPlans(c *ops.Snapshot, paths []string) {
	if len(paths) > 0 {
		a.Warnf("no plans found; searched: %s", strings.Join(paths, ", "))
		return
	}
	var searched []string
	for _, folder := range ops.Searched(c) {
		if dir := a.Env.Abbreviate(folder.Dir); folder.Root == "" && !slices.Contains(searched, dir) {
			searched = append(searched, dir)
		}
	}
	for _, root := range c.Scope().Roots() {
		searched = append(searched, "the plan folders of "+a.Env.Abbreviate(root))
	}
	a.Warnf("no plans found; searched: %s; set AGENT_PLANS_DIR, CURSOR_PLANS_DIR, or ANTIGRAVITY_BRAIN_DIR to search elsewhere",
		strings.Join(searched, ", "))
}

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
