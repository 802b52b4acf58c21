package lineage

import (
	"iter"
	"slices"

	"planls/analysis/plan"
)

// Pointers hold, for each plan, the plans that point at it, in corpus order.
type pointers = map[int32][]int32

// reversed is empty until the graph is complete.
func (g *Graph) reversed(targets func(n *Node, add func(int32))) pointers {
	all := pointers{}
	if g.stage == Complete {
		for _, n := range g.Plans() {
			targets(n, func(target int32) { all[target] = append(all[target], n.i) })
		}
	}
	return all
}

// Children returns the plans whose parent this one is, in corpus order.
func (n *Node) Children() []*Node {
	g, m := n.graph, n.graph.links
	if m.claimants.Load() == nil {
		m.claimants.Store(new(g.reversed(func(child *Node, add func(int32)) {
			if to := child.stated().to; to != none {
				add(to)
			}
		})))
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

// replacers lists the plans that say they replace this one.
func (n *Node) replacers() []int32 {
	return n.graph.links.replacers.get(func() pointers {
		return n.graph.reversed(func(other *Node, add func(int32)) {
			for _, ref := range other.Labelled(plan.Replaced) {
				if replaced := other.Target(ref); replaced != nil && replaced != other {
					add(replaced.i)
				}
			}
		})
	})[n.i]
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

// Descendants yields the children, theirs and so on, each once even in a loop.
func (n *Node) Descendants() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for queue := n.Children(); len(queue) > 0; queue = queue[1:] {
			if at := queue[0]; at != n {
				if !yield(at) {
					return
				}
				queue = append(queue, at.Children()...)
			}
		}
	}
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
	own := n.labelled(plan.Replacement)
	if own.Node != nil {
		return own
	}
	if others := n.replacers(); len(others) > 0 {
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
