package check

import (
	"slices"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/status"
)

// divergentCopy reports a plan that has a copy with another status.
var divergentCopy = &Check{
	Code:     "divergent-copy",
	Severity: plan.Hint,
	Summary:  "Another plan of the project has the same name, apart from its date, and a different status.",
	Explanation: "A plan that is copied to `done/` or started again leaves an older file that looks current. The fixes " +
		"mark either as superseded by the other.",
	Hint: "planls set <id> --superseded-by <id>, or delete the stale copy",
	Corpus: func(n *lineage.Node, _ World, r *Report) {
		isLive := func(p *lineage.Node) bool {
			return p.Status().Status != status.Unknown && p.Status().Status != status.Superseded && p.ReplacementLink().Via == lineage.NoLink
		}
		twins := n.Twins()
		i := slices.IndexFunc(twins, func(twin *lineage.Node) bool {
			return isLive(n) && isLive(twin) && twin.Status().Status != n.Status().Status && twin.Parent() != n && n.Parent() != twin
		})
		if i < 0 {
			return
		}
		twin := twins[i]
		r.AddAt(n.TitleAt, "'%s' looks like the same plan, but is '%s' where this one is '%s'", twin.ID(), twin.Status().Status, n.Status().Status).
			See(twin.TitleAt, "the other plan").
			Remedy = func() []edit.Fix {
			other := edit.On{Path: twin.Path, Edits: twin.MarkSuperseded(n).Edits}
			return []edit.Fix{n.MarkSuperseded(twin), edit.Offer("Mark "+twin.ID()+" superseded by this plan", other)}
		}
	},
}
