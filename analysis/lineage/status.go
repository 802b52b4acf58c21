package lineage

import (
	"planls/analysis/plan"
	"planls/analysis/status"
)

// Status is the furthest of what the plan says and what is seen from outside it. Whatever is stored
// unasked, holds an agent back or selects a plan for archiving goes by [plan.Plan.Status] instead.
func (n *Node) Status() plan.Signal {
	decided := n.Plan.Status()
	for _, outside := range [...]func() plan.Signal{n.byImplementers, n.byRepository} {
		if signal := outside(); signal.Status.Rank() > decided.Status.Rank() && !n.keepsOwnStatus() {
			decided = signal
		}
	}
	return decided
}

// keepsOwnStatus reports whether signals from outside the plan are only shown.
func (n *Node) keepsOwnStatus() bool {
	stored := n.Stored.Status()
	return n.Explicit() || stored != "" && !stored.Valid() || n.OwnState || n.Halted || n.Intent() == status.Abandoned ||
		n.State == plan.StateBlocked || n.State == plan.StateAbandoned || n.ReplacementLink().Via != NoLink
}

// Inferred reports whether the status comes from outside the plan, so that nobody has confirmed it.
func (n *Node) Inferred() bool { return n.Status().Status != n.Plan.Status().Status }

// IsOpen reports whether a plan may have work left: it is neither complete, superseded nor abandoned.
// One whose status is unknown is open, since to hide it would be a guess.
func (n *Node) IsOpen() bool {
	current := n.Status().Status
	return current != status.Complete && current != status.Superseded && n.Intent() != status.Abandoned &&
		n.State != plan.StateAbandoned && n.Unreadable == ""
}
