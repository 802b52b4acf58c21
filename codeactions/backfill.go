package codeactions

import (
	"planls/analysis/edit"
	"planls/analysis/lineage"
)

// Backfill is the change that stores the derived fields of plans. Nobody asks for it plan by
// plan, so it passes over any that is neither in an agent folder nor has the block already, and
// any whose id is shared, since its transcript could be the other's.
func Backfill(ws Workspace, how lineage.Backfill, plans ...*lineage.Node) (Change, error) {
	d := NewDraft(ws)
	for _, n := range plans {
		if NeedsBackfill(n, how) {
			ws.Expand(n) // this reads it afresh
			d.Add(n, backfillEdits(n, how)...)
		}
	}
	return d.Change()
}

// NeedsBackfill reports whether [Backfill] would change a plan.
func NeedsBackfill(n *lineage.Node, how lineage.Backfill) bool { return len(backfillEdits(n, how)) > 0 }

func backfillEdits(n *lineage.Node, how lineage.Backfill) []edit.Edit {
	if !n.Agent && !n.Stored.HasBlock || n.Conventional || n.CompanionOf != "" || n.Unreadable != "" || SharesID(n) {
		return nil
	}
	return n.SaveDerived(how).Edits
}

// SharesID reports whether a plan and another are duplicates, whichever comes first.
func SharesID(n *lineage.Node) bool {
	for _, other := range n.Graph().WithID(n.Name) {
		if first := other.Duplicated(); first != nil && (other == n || first == n) {
			return true
		}
	}
	return false
}
