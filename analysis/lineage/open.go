package lineage

import (
	"planls/analysis/plan"
	"planls/analysis/status"
)

// IsOpen reports whether a plan may have work left: it is neither complete, superseded nor abandoned.
// One whose status is unknown is open, since to hide it would be a guess.
func (n *Node) IsOpen() bool {
	current := n.Status().Status
	return current != status.Complete && current != status.Superseded && n.Intent() != status.Abandoned &&
		n.State != plan.StateAbandoned && n.Unreadable == ""
}
