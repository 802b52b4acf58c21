package phased

import (
	"strings"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
)

var regressed = rule{Check: &check.Check{
	Code:     "plan-regressed",
	Severity: plan.Warning,
	Summary:  "A write from outside the editor left the plan with fewer ticks or complete phases.",
	Explanation: "Usually another session has overwritten the plan with an older copy. Undo the reload or tick the steps " +
		"again; to accept the plan as it is, save it. Only a running server sees this, and never for your own edits. " +
		"`plan-guard-off` in `.mode`, or `PWF_PLAN_GUARD=0`, turns it off.",
	Hint: "compare the plan with progress.md, and restore what was lost",
	Corpus: func(n *lineage.Node, w check.World, r *check.Report) {
		before := w.LostProgress(n)
		if before == nil || (Modes{}).With(w.Getenv).Unguarded {
			return
		}
		var losses []string
		if lost := before.Progress.Complete - n.Progress.Complete; lost > 0 {
			losses = append(losses, check.Count(lost, "tick"))
		}
		if lost := before.Phases.Complete - n.Phases.Complete; lost > 0 {
			losses = append(losses, check.Count(lost, "complete phase"))
		}
		r.AddAt(n.TitleAt, "the plan lost %s when it was written from outside the editor; restore them, or save it to accept that",
			strings.Join(losses, " and "))
	},
}}
