package lineage

import (
	"iter"
	"slices"

	"planls/analysis/plan"
)

// Children returns the plans whose parent this one is, in corpus order.
func (n *Node) Children() []*Node {
	n.graph.link()
	return n.children
}

// link collects what points at each plan.
func (g *Graph) link() {
	if g.linked == g.shape {
		return
	}
	g.linked = g.shape
	files := g.Files()
	for _, n := range g.inOrder() {
		n.children, n.supersededBy = nil, nil
	}
	for _, n := range files {
		if parent := n.Parent(); parent != nil {
			parent.children = append(parent.children, n)
		}
		for _, ref := range n.Labelled(plan.Replaced) {
			if replaced := n.Target(ref); replaced != nil && replaced != n {
				replaced.supersededBy = append(replaced.supersededBy, n)
			}
		}
	}
}

// Ancestors yields the parent, its parent and so on, each once even in a loop.
func (n *Node) Ancestors() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		// InLoop will not do here, since it misses a long loop while plans are still being read.
		seen := map[*Node]bool{n: true}
		for at := n.Parent(); at != nil && !seen[at] && yield(at); at = at.Parent() {
			seen[at] = true
		}
	}
}

// Descendants yields the children, theirs and so on, each once even in a loop.
func (n *Node) Descendants() iter.Seq[*Node] {
	return func(yield func(*Node) bool) {
		for queue := slices.Clone(n.Children()); len(queue) > 0; queue = queue[1:] {
			if at := queue[0]; at != n {
				if !yield(at) {
					return
				}
				queue = append(queue, at.children...)
			}
		}
	}
}

// WouldLoop reports whether taking the other plan as parent would close a loop. A link that
// is only a guess does not count, since it would give way.
func (n *Node) WouldLoop(parent *Node) bool {
	below := parent
	for ancestor := range parent.Ancestors() {
		if below == n || below.claim.Via.isGuess() {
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
	n.graph.link()
	if len(n.supersededBy) > 0 {
		return Link{n.supersededBy[0], ViaTheirLabel, n.TitleAt}
	}
	if claims := n.Labelled(plan.Replacement); len(claims) > 0 {
		return Link{nil, ViaLabel, claims[0].At}
	}
	return Link{}
}

// SupersededBy is the id of the replacement on record: stored, or in a convention's own terms.
func (n *Node) SupersededBy() string {
	if n.Conventional {
		if replacement := n.labelled(plan.Replacement).Node; replacement != nil {
			return n.IDFor(replacement)
		}
	}
	return n.Stored.Field(plan.KeySupersededBy).Value
}
