package lineage

import (
	"time"

	"planls/analysis/evidence"
	"planls/analysis/plan"
	"planls/analysis/status"
)

// FromRepository is the signal of a status that the repository's verdict decided.
const FromRepository = "repository"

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
	return n.Explicit() || stored != "" && !stored.Valid() || n.OwnState || n.Intent() == status.Abandoned ||
		n.State == plan.StateBlocked || n.State == plan.StateAbandoned || n.ReplacementLink().Via != NoLink
}

var noEvidence evidence.Facts

// Evidence is what the plan's repository shows of it, as far as git has been asked.
func (n *Node) Evidence() *evidence.Facts {
	if facts := n.graph.world.Evidence(n); facts != nil {
		return facts
	}
	return &noEvidence
}

func (n *Node) byRepository() plan.Signal {
	signal := plan.Signal{Status: status.Partial, From: FromRepository, At: n.TitleAt}
	switch kind := n.Evidence().Kind; {
	case kind != evidence.Built && kind != evidence.PartlyBuilt:
		return plan.Signal{}
	case kind == evidence.Built && n.isQuiet() && n.Declared.Status != status.Partial && n.Measured.Status != status.Partial:
		signal.Status = status.Complete
	}
	return signal
}

// quiet is how long a built plan must rest before it counts as complete.
const quiet = 3 * 24 * time.Hour

// isQuiet reports whether the plan's commits and its ticks have come to rest.
func (n *Node) isQuiet() bool {
	_, last := n.Evidence().Period()
	if n.Measured.Status == status.Partial && n.Modified().After(last) {
		last = n.Modified()
	}
	return n.graph.world.Now().Sub(last) >= quiet
}

// LooksBuilt reports whether the repository has the plan's work, though it does not yet count as complete.
func (n *Node) LooksBuilt() bool {
	return n.Evidence().Kind == evidence.Built && n.Status().Status == status.Partial && !n.keepsOwnStatus()
}
