package check

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/naming"
	"planls/analysis/plan"
)

// brokenPlanLink reports a Markdown link to a plan that is not there.
var brokenPlanLink = &Check{
	Code:     "broken-plan-link",
	Severity: plan.Warning,
	Summary:  "A Markdown link to another plan resolves from neither the file's folder nor the project's root.",
	Explanation: "The fix offers the moved or renamed file. In an agent folder, a link such as `README.md` or " +
		"`docs/x.md` may mean a file in some repository, and is not reported.",
	Hint:  "point the link at the plan's present file, or remove it",
	Early: true,
	Corpus: func(n *lineage.Node, _ World, r *Report) {
		if n.Agent && n.Graph().Stage() < lineage.Listed {
			return // the link may lead to a plan that was kept
		}
		for _, ref := range n.Refs {
			if !ref.Link || ref.At.Path != n.Path || n.Follow(ref).Exists || !meansAPlan(n, ref.Target) {
				continue
			}
			r.AddAt(ref.At, "link to '%s' does not resolve to a plan", ref.Target).
				Remedy = func() []edit.Fix { return relink(n, ref) }
		}
	},
}

// relink offers the plans of the same name, or else those of a similar one.
func relink(n *lineage.Node, ref plan.Ref) (fixes []edit.Fix) {
	outOfReach := func(other *lineage.Node) bool { return !n.CanLinkTo(other) }
	candidates := slices.DeleteFunc(n.Namesakes(ref.Target), outOfReach)
	if len(candidates) == 0 {
		candidates = slices.DeleteFunc(n.MayHaveMeant(ref.Target), outOfReach)
	}
	for _, other := range firstFew(candidates) {
		link := naming.LinkDestination(n.PathTo(other.Path))
		fixes = append(fixes, edit.Offer("Link to "+link, edit.Replace{Span: ref.At.Span(), Text: link}))
	}
	return fixes
}

// meansAPlan reports whether a path that leads nowhere was meant to lead to a plan.
func meansAPlan(n *lineage.Node, target string) bool {
	target = path.Clean(strings.ReplaceAll(target, `\`, "/"))
	folder, name := path.Split(target)
	stem, ending := n.Graph().SplitName(name)
	inPlansFolder := slices.Contains(strings.Split(folder, "/"), "plans")
	switch {
	case naming.IsIndexFile(name) || strings.ContainsAny(target, "<>{}*$"):
		return false
	case n.Root == "":
		// The repository that the plan is about is out of sight.
		isSlug := stem == strings.ToLower(stem) && strings.Contains(stem, "-") || ending != ".md"
		return folder == "" && isSlug || inPlansFolder && strings.HasPrefix(folder, "~/")
	case path.IsAbs(target) && !strings.HasPrefix(target, filepath.ToSlash(n.Root)+"/") || strings.Contains(folder, ":"):
		return false // on someone else's machine
	case inPlansFolder || ending != ".md" || slices.ContainsFunc(n.Namesakes(name), func(other *lineage.Node) bool { return other != n }):
		return true
	case stem == strings.ToUpper(stem) && stem != strings.ToLower(stem):
		return false // CHANGELOG.md and its like
	}
	// Otherwise it must point where plans live: beside this one, or into a folder next to it.
	here := filepath.Dir(n.Path)
	if !slices.Contains(strings.Split(filepath.ToSlash(strings.TrimPrefix(here, n.Root)), "/"), "plans") {
		return false
	}
	return folder == "" || n.Graph().HasPlansIn(filepath.Join(here, folder))
}
