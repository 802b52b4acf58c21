package lineage

import (
	"iter"

	"planls/analysis/plan"
)

// A family is what points at each plan.
type family struct{ children, supersededBy, implementers map[int32][]int32 }

// family is empty until the graph is complete.
func (g *Graph) family() *family {
	return g.links.family.get(func() *family {
		if g.stage < Complete {
			return new(family)
		}
		f := &family{make(map[int32][]int32, len(g.names)), map[int32][]int32{}, map[int32][]int32{}}
		for _, n := range g.Plans() {
			if parent := n.Parent(); parent != nil {
				f.children[parent.i] = append(f.children[parent.i], n.i)
			}
			if design := n.design(); design != nil {
				f.implementers[design.i] = append(f.implementers[design.i], n.i)
			}
			for _, ref := range n.Labelled(plan.Replaced) {
				if replaced := n.Target(ref); replaced != nil && replaced != n {
					f.supersededBy[replaced.i] = append(f.supersededBy[replaced.i], n.i)
				}
			}
		}
		return f
	})
}

// Children returns the plans whose parent this one is, in corpus order.
func (n *Node) Children() []*Node { return n.graph.plansAt(n.graph.family().children[n.i]) }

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
	if others := n.graph.family().supersededBy[n.i]; len(others) > 0 {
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
