package lineage

import (
	"slices"

	"planls/analysis/plan"
)

// listedBy is the index that has this plan among its parts. Only a complete graph knows.
func (n *Node) listedBy() *Node {
	g := n.graph
	if g.stage < Complete {
		return nil
	}
	indexes := g.links.indexes.get(func() map[int32][]int32 {
		indexes := map[int32][]int32{}
		for i := range int32(len(g.names)) {
			if p := g.files.at(i).Plan(); p != nil && slices.ContainsFunc(p.Refs, func(ref plan.Ref) bool { return ref.Role == plan.Listed }) {
				for part := range g.node(i).listedParts() {
					indexes[part] = append(indexes[part], i)
				}
			}
		}
		return indexes
	})
	return only(n.nearest(n.others(indexes[n.i])))
}

// listedParts is the set of plans that an index lists. A list of one is no index.
func (n *Node) listedParts() map[int32]bool {
	parts := map[int32]bool{}
	for _, ref := range n.Labelled(plan.Listed) {
		if part := n.Target(ref); part != nil && part != n && part.Root == n.Root && !part.IsDesign() {
			parts[part.i] = true
		}
	}
	if len(parts) < 2 {
		return nil
	}
	return parts
}
