package check

import (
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
		finding, candidates := checkStoredID(n, plan.KeySupersededBy, r)
		if field := n.Stored.Field(plan.KeySupersededBy); field.Ours() && n.ReplacementLink().Node == n {
			finding, candidates = r.AddAt(field.At, "superseded_by is the plan itself"), n.Children
		}
		if finding == nil {
			return
		}
		finding.Remedy = func() (fixes []edit.Fix) {
			for _, other := range nameable(n, candidates()) {
				if other != n {
					fixes = append(fixes, n.MarkSuperseded(other))
				}
			}
			return append(fixes, edit.Offer("Remove superseded_by", edit.Unset{Key: plan.KeySupersededBy}))
		}
	},
}
