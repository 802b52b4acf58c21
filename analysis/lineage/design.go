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
	return n.graph.plansAt(n.pointedAtBy(&n.graph.links.implementers, func(other *Node) []*Node { return []*Node{other.design()} }))
}

// byImplementers is how far the plans that implement a design have come. Superseded and abandoned ones
// do not count, and one with no status keeps the design from being complete.
func (n *Node) byImplementers() plan.Signal {
	if !n.IsDesign() {
		return plan.Signal{}
	}
	var tally status.Tally
	for _, other := range n.Implementers() {
		if theirs := other.Status().Status; theirs != status.Superseded && other.Intent() != status.Abandoned {
			tally.Add(theirs)
		}
	}
	if tally.Complete+tally.Partial+tally.NotStarted == 0 {
		return plan.Signal{}
	}
	return plan.Signal{Status: tally.Status(), From: plan.FromPlans, At: n.TitleAt}
}
