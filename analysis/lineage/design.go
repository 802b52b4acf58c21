package lineage

import (
	"planls/analysis/plan"
	"planls/analysis/status"
)

// design is the design that a plan implements, even if another plan is its parent.
func (n *Node) design() *Node {
	if n.IsDesign() {
		return nil
	}
	parent := n.Parent()
	if parent == n.labelled(plan.Required).Node { // to depend on a design is not to build it
		parent = nil
	}
	for _, design := range [...]*Node{n.labelled(plan.Implemented).Node, parent, n.designByName()} {
		if design != nil && design.IsDesign() && design != n.labelled(plan.Replaced).Node {
			return design
		}
	}
	return nil
}

// Implementers returns the plans that implement this design, in corpus order.
func (n *Node) Implementers() []*Node {
	g := n.graph
	return g.plansAt(g.links.implementers.get(func() pointers {
		return g.reversed(func(other *Node, add func(int32)) {
			if design := other.design(); design != nil {
				add(design.i)
			}
		})
	})[n.i])
}

// byImplementers is how far the plans that implement a design have come. Superseded and abandoned ones
// do not count, and one with no status keeps the design from being complete.
func (n *Node) byImplementers() plan.Signal {
	if !n.IsDesign() {
		return plan.Signal{}
	}
	counts, total := map[status.Status]int{}, 0
	for _, other := range n.Implementers() {
		if theirs := other.Status().Status; theirs != status.Superseded && other.Intent() != status.Abandoned {
			counts[theirs]++
			total++
		}
	}
	signal := plan.Signal{From: plan.FromPlans, At: n.TitleAt}
	switch {
	case counts[status.Complete] > 0 && counts[status.Complete] == total:
		signal.Status = status.Complete
	case counts[status.Complete]+counts[status.Partial] > 0:
		signal.Status = status.Partial
	case counts[status.NotStarted] > 0:
		signal.Status = status.NotStarted
	default:
		return plan.Signal{}
	}
	return signal
}
