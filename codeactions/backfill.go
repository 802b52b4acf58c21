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
		d.AddTo(n, BackfillEdits(n, how)...)
	}
	return d.Change()
}

// BackfillEdits is what [Backfill] would do to one plan.
func BackfillEdits(n *lineage.Node, how lineage.Backfill) []edit.Edit {
	if !n.Agent && !n.Stored.HasBlock || n.NoHeader || n.Unreadable != "" || n.Duplicated() != nil {
		return nil
	}
	return n.SaveDerived(how).Edits
}
