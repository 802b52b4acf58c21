package lineage

import (
	"slices"
)

// A Branch is a plan at its depth in a forest.
type Branch struct {
	*Node
	Depth int
	Last  bool // no sibling follows it
}

// Forest arranges plans with each parent before its children, keeping their order otherwise.
// A plan whose parent is not among them is a root, and so is the first plan of a loop.
func Forest(plans []*Node) []Branch {
	children := make(map[*Node][]*Node, len(plans))
	for _, n := range plans {
		children[n] = nil
	}
	var roots []*Node
	for _, n := range plans {
		if _, among := children[n.Parent()]; among {
			children[n.Parent()] = append(children[n.Parent()], n)
		} else {
			roots = append(roots, n)
		}
	}
	forest, placed := make([]Branch, 0, len(plans)), make(map[*Node]bool, len(plans))
	lastRoot := -1
	var place func(n *Node, depth int, last bool)
	place = func(n *Node, depth int, last bool) {
		if depth == 0 {
			lastRoot = len(forest)
		}
		placed[n] = true
		forest = append(forest, Branch{n, depth, last})
		below := slices.DeleteFunc(children[n], func(child *Node) bool { return placed[child] })
		for i, child := range below {
			place(child, depth+1, i == len(below)-1)
		}
	}
	for _, n := range roots {
		place(n, 0, false)
	}
	for _, n := range plans {
		if !placed[n] && n.InLoop() {
			place(n, 0, false)
		}
	}
	if lastRoot >= 0 {
		forest[lastRoot].Last = true
	}
	return forest
}
