package lineage

import (
	"iter"
	"path/filepath"
	"slices"

	"planls/analysis/plan"
)

// Pointers hold, for each plan, the plans that point at it, in corpus order.
type pointers = map[int32][]int32

// reversed is empty until the graph is complete. A target may be nil.
func (g *Graph) reversed(targets func(*Node) []*Node) pointers {
	all := pointers{}
	if g.stage < Complete {
		return all
	}
	for _, n := range g.Plans() {
		for _, target := range targets(n) {
			if target != nil && target != n {
				all[target.i] = append(all[target.i], n.i)
			}
		}
	}
	return all
}

// pointedAtBy lists the plans that have this one among their targets.
func (n *Node) pointedAtBy(memo *lazy[pointers], targets func(*Node) []*Node) []int32 {
	return memo.get(func() pointers { return n.graph.reversed(targets) })[n.i]
}

// Children returns the plans whose parent this one is, in corpus order.
func (n *Node) Children() []*Node {
	g, m := n.graph, n.graph.links
	if m.claimants.Load() == nil {
		m.claimants.Store(new(g.reversed(func(child *Node) []*Node { return []*Node{g.node(child.stated().to)} })))
	}
	candidates := (*m.claimants.Load())[n.i]
	if len(m.restated) > 0 {
		candidates = union(candidates, m.restated)
	}
	return slices.DeleteFunc(g.plansAt(candidates), func(child *Node) bool { return child.Parent() != n })
}

func union(a, b []int32) []int32 {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// targets are the plans that this one's references with a role name. One that names none gives nil.
func (n *Node) targets(role plan.Role) (found []*Node) {
	for _, ref := range n.Labelled(role) {
		found = append(found, n.Target(ref))
	}
	return found
}

// listedBy is the index that has this plan among its parts. Only a complete graph knows.
func (n *Node) listedBy() *Node {
	return only(lowest(n.others(n.pointedAtBy(n.graph.links.indexes, (*Node).listedParts)), n.distanceTo))
}

// listedParts are the plans that an index lists. A list of one is no index. A design is no part,
// unless all are designs in a subfolder, as when each task of a TASKS.md has its file in specs/.
func (n *Node) listedParts() []*Node {
	parts := slices.DeleteFunc(distinct(n.targets(plan.Listed)), func(part *Node) bool { return part == n || part.Root != n.Root })
	if slices.ContainsFunc(parts, func(part *Node) bool { return !part.IsDesign() || filepath.Dir(part.folder()) != n.folder() }) {
		parts = slices.DeleteFunc(parts, (*Node).IsDesign)
	}
	if len(parts) < 2 {
		return nil
	}
	return parts
}

// Ancestors yields the parent, its parent and so on, each once even in a loop.
func (n *Node) Ancestors() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		// InLoop will not do here, since it misses a long loop until the graph is complete.
		seen := map[*Node]bool{n: true}
		for at := n.Parent(); at != nil && !seen[at] && yield(at); at = at.Parent() {
			seen[at] = true
		}
	}
}

// Subtree is the set of this plan and all below it. None of them could be its parent without a loop.
func (n *Node) Subtree() map[*Node]bool {
	subtree := map[*Node]bool{}
	for queue := []*Node{n}; len(queue) > 0; queue = queue[1:] {
		if at := queue[0]; !subtree[at] {
			subtree[at], queue = true, append(queue, at.Children()...)
		}
	}
	return subtree
}

// WouldLoop reports whether taking the other plan as parent would close a loop. A link that
// is only a guess does not count, since it would give way.
func (n *Node) WouldLoop(parent *Node) bool {
	below := parent
	for ancestor := range parent.Ancestors() {
		if below == n || below.stated().via.isGuess() {
			break
		}
		below = ancestor
	}
	return below == n
}

// ReplacementLink leads to the plan that took this one's place: by the stored key, by this
// plan's own word, or by the other's.
func (n *Node) ReplacementLink() Link {
	if stored := n.Stored.Field(plan.KeySupersededBy); stored.Value != "" {
		return n.storedLink(stored)
	}
	if own := n.labelled(plan.Replacement); own.Node != nil {
		return own
	}
	replaced := func(other *Node) []*Node { return other.targets(plan.Replaced) }
	if others := n.pointedAtBy(n.graph.links.replacers, replaced); len(others) > 0 {
		return Link{n.graph.node(others[0]), ViaTheirLabel, n.TitleAt}
	}
	if claims := n.Labelled(plan.Replacement); len(claims) > 0 {
		return Link{nil, ViaLabel, claims[0].At}
	}
	return Link{}
}

// SupersededBy is the id of the replacement on record: stored, or in a convention's own terms.
func (n *Node) SupersededBy() string {
	if n.NoHeader && n.Stored.Field(plan.KeySupersededBy).Value == "" {
		if replacement := n.labelled(plan.Replacement).Node; replacement != nil {
			return n.IDFor(replacement)
		}
	}
	return n.Stored.Field(plan.KeySupersededBy).Value
}
