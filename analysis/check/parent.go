package check

import (
	"cmp"
	"slices"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
)

const mostSuggestions = 3

func firstFew(plans []*lineage.Node) []*lineage.Node { return plans[:min(len(plans), mostSuggestions)] }

// danglingParent reports a stored parent that names no plan, or several equally.
var danglingParent = &Check{
	Code:        "dangling-parent",
	Severity:    plan.Warning,
	Summary:     "`parent` names no plan, or several that are equally near.",
	Explanation: "A parent is a full id, not a short id or a file name. The fixes offer the nearest ids, or clear it.",
	Hint:        "planls set <id> --parent <id>, or --clear-parent",
	Corpus: func(n *lineage.Node, _ World, r *Report) {
		checkStoredID(n, plan.KeyParent, r, func(meant []*lineage.Node) (fixes []edit.Fix) {
			for _, other := range slices.DeleteFunc(meant, n.WouldLoop) {
				fixes = append(fixes, n.JoinThread(other))
			}
			return append(fixes, n.ClearParent())
		})
	},
}

// checkStoredID reports a key whose id does not resolve. Its fixes are made from the plans that it may mean.
func checkStoredID(n *lineage.Node, key string, r *Report, fixes func(meant []*lineage.Node) []edit.Fix) {
	field := n.Stored.Field(key)
	if !field.Ours() {
		return
	}
	if found := n.Resolve(field.Value); len(found) == 0 {
		r.AddAt(field.At, "%s '%s' does not resolve to a plan", key, field.Value).
			Remedy = func() []edit.Fix { return fixes(nameable(n, n.MayHaveMeant(field.Value))) }
	} else if len(found) > 1 {
		finding := r.AddAt(field.At, "%s '%s' names %d plans that are equally near", key, field.Value, len(found))
		for _, other := range firstFew(found) {
			finding.See(other.TitleAt, "one of them")
		}
		finding.Remedy = func() []edit.Fix { return fixes(nameable(n, firstFew(found))) }
	}
}

// nameable keeps the first few plans that some id leads to, which is not so of duplicates.
func nameable(n *lineage.Node, plans []*lineage.Node) []*lineage.Node {
	return firstFew(slices.DeleteFunc(slices.Clone(plans), func(other *lineage.Node) bool {
		return !slices.Equal(n.Resolve(n.IDFor(other)), []*lineage.Node{other})
	}))
}

// selfParent reports a plan stored as its own parent.
var selfParent = &Check{
	Code:        "self-parent",
	Severity:    plan.Warning,
	Summary:     "`parent` is the plan's own id.",
	Explanation: "This usually comes from copying a child's header.",
	Hint:        "planls set <id> --clear-parent",
	Corpus: func(n *lineage.Node, _ World, r *Report) {
		if field := n.Stored.Field(plan.KeyParent); field.Ours() && n.ParentLink().Node == n {
			r.AddAt(field.At, "parent is itself").Remedy = func() []edit.Fix { return []edit.Fix{n.ClearParent()} }
		}
	},
}

// cycle reports each member of a loop of parents.
var cycle = &Check{
	Code:        "cycle",
	Severity:    plan.Warning,
	Summary:     "Following the parents leads back to the plan.",
	Explanation: "Every member is reported, and the loop is never opened unasked: change the plan that came first.",
	Hint:        "planls set <id> --parent <id>, or --clear-parent, on one plan in the chain",
	Corpus: func(n *lineage.Node, _ World, r *Report) {
		if n.Parent() == nil || !n.InLoop() || n.Stored.Field(plan.KeyParent).Foreign {
			return
		}
		finding := r.AddAt(n.ParentLink().At, "parent chain cycles back to itself")
		for member := range n.Ancestors() {
			finding.See(member.ParentLink().At, member.ID()+" is in the loop")
			if len(finding.Related) == mostSuggestions {
				break
			}
		}
		finding.Remedy = func() []edit.Fix { return []edit.Fix{n.ClearParent()} }
	},
}

// crossProjectParent reports a stored parent in another project.
var crossProjectParent = &Check{
	Code:     "cross-project-parent",
	Severity: plan.Information,
	Summary:  "The stored parent belongs to another project, or only one of the two has a project.",
	Explanation: "Trees are drawn by project, so the thread is shown in two pieces. The fixes take the parent's project, " +
		"or clear the parent.",
	Hint: "planls set <id> --project <name> on whichever plan is wrong",
	Corpus: func(n *lineage.Node, w World, r *Report) {
		field := n.Stored.Field(plan.KeyParent)
		if !field.Ours() || n.Parent() == nil || n.Parent().Project() == n.Project() {
			return
		}
		parent := n.Parent()
		if (parent.Project() == "" || n.Project() == "") && !w.Settled() {
			return // a transcript may yet supply the missing one
		}
		r.AddAt(field.At, "parent '%s' is in a different project", field.Value).
			See(parent.TitleAt, "its project is "+cmp.Or(parent.Project(), "not known")).
			Remedy = func() []edit.Fix {
			if parent.Project() == "" {
				set := edit.On{Path: parent.Path, Edits: []edit.Edit{edit.Set{Key: plan.KeyProject, Value: n.Project()}}}
				return []edit.Fix{edit.Offer("Set the parent's project: "+n.Project(), set), n.ClearParent()}
			}
			set := edit.Set{Key: plan.KeyProject, Value: parent.Project()}
			return []edit.Fix{edit.Offer("Set project: "+parent.Project(), set), n.ClearParent()}
		}
	},
}
