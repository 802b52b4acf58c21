package check

import (
	"slices"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/status"
)

// unadoptedSupersession reports a replacement that the text states and the header does not.
var unadoptedSupersession = &Check{
	Code:        "unadopted-supersession",
	Severity:    plan.Information,
	Summary:     "This plan or another says that it was superseded, but its status does not.",
	Explanation: "Until `superseded` is stored the plan looks current. The fix stores it, with `superseded_by`.",
	Hint:        "planls set <id> --superseded-by <id>",
	Corpus: func(n *lineage.Node, _ World, r *Report) {
		if n.NoHeader || n.Stored.Status() == status.Superseded {
			return
		}
		link := n.ReplacementLink()
		if link.Via == lineage.NoLink || link.Via == lineage.ViaStored && (link.Node == nil || link.Node == n) {
			return
		}
		by, current := link.Node, n.Status().Status
		var finding *Finding
		switch {
		case by == nil:
			finding = r.AddAt(link.At, "the text says this plan was superseded, but its status is '%s'", current)
		case link.Via == lineage.ViaTheirLabel:
			finding = r.AddAt(link.At, "'%s' says it supersedes this plan, but its status is '%s'", by.ID(), current).
				See(by.Labelled(plan.Replaced)[0].At, "it says so here")
		default:
			finding = r.AddAt(link.At, "superseded by '%s', but its status is '%s'", by.ID(), current).
				See(by.TitleAt, "the replacement")
		}
		finding.Remedy = func() []edit.Fix { return []edit.Fix{n.MarkSuperseded(by)} }
	},
}

// danglingReplacement reports a stored replacement that names no plan.
var danglingReplacement = &Check{
	Code:        "dangling-replacement",
	Severity:    plan.Warning,
	Summary:     "`superseded_by` names no other plan, or several that are equally near.",
	Explanation: "The fixes offer the nearest ids, or remove the key.",
	Hint:        "planls set <id> --superseded-by <id>",
	Corpus: func(n *lineage.Node, _ World, r *Report) {
		fixes := func(meant []*lineage.Node) (fixes []edit.Fix) {
			for _, other := range meant {
				if other != n {
					fixes = append(fixes, n.MarkSuperseded(other))
				}
			}
			return append(fixes, edit.Offer("Remove superseded_by", edit.Unset{Key: plan.KeySupersededBy}))
		}
		checkStoredID(n, plan.KeySupersededBy, r, fixes)
		if field := n.Stored.Field(plan.KeySupersededBy); field.Ours() && n.ReplacementLink().Node == n {
			r.AddAt(field.At, "superseded_by is the plan itself").Remedy = func() []edit.Fix { return fixes(nameable(n, n.Children())) }
		}
	},
}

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
		twin, name := twins[i], twins[i].ID()
		if twin.Duplicated() != nil { // as search-DONE.md is by search-BLOCKED.md
			name = n.PathTo(twin.Path)
		}
		r.AddAt(n.TitleAt, "'%s' looks like the same plan, but is '%s' where this one is '%s'", name, twin.Status().Status, n.Status().Status).
			See(twin.TitleAt, "the other plan").
			Remedy = func() []edit.Fix {
			other := edit.On{Path: twin.Path, Edits: twin.MarkSuperseded(n).Edits}
			return []edit.Fix{n.MarkSuperseded(twin), edit.Offer("Mark "+name+" superseded by this plan", other)}
		}
	},
}
