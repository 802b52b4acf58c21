package phased

import (
	"strings"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var regressed = rule{Check: &check.Check{
	Code:     "plan-regressed",
	Severity: plan.Warning,
	Summary:  "A write from outside the editor left the plan with fewer ticks or complete phases.",
	Explanation: "Usually another session has written an older copy over it. Undo the reload, or save the plan to accept " +
		"it. Only a running server sees this. `plan-guard-off` in `.mode`, or `PWF_PLAN_GUARD=0`, turns it off.",
	Hint: "compare the plan with progress.md, and restore what was lost",
	Corpus: func(n *lineage.Node, w check.World, r *check.Report) {
		before := w.LostProgress(n)
		if before == nil || guardIsOff(w.Getenv) {
			return
		}
		r.AddAt(n.TitleAt, "the plan lost %s when it was written from outside the editor; restore them, or save it to accept that",
			describeLoss(n.Lost(before.Headway()), "tick"))
	},
}}

// describeLoss gives "2 ticks and 1 complete phase", or "" if nothing is lost.
func describeLoss(lost plan.Headway, tick string) string {
	var losses []string
	if lost.Ticks > 0 {
		losses = append(losses, source.Count(lost.Ticks, tick))
	}
	if lost.Phases > 0 {
		losses = append(losses, source.Count(lost.Phases, "complete phase"))
	}
	return strings.Join(losses, " and ")
}
