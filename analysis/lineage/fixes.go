package lineage

import (
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/status"
)

// The changes here depend on other plans. Quick fixes, code actions and commands share them.

// SetParent is the fix that stores another plan as this one's parent.
func (n *Node) SetParent(parent *Node) edit.Fix {
	id := n.IDFor(parent)
	return edit.Offer("Set parent: "+id, edit.Set{Key: plan.KeyParent, Value: id}, edit.Unset{Key: plan.KeyRoot})
}

// ClearParent is the fix that leaves the plan with no parent, for good.
func (n *Node) ClearParent() edit.Fix {
	fix := edit.Offer("Clear parent", edit.Unset{Key: plan.KeyParent})
	if n.derivedParent().Node != nil || n.Stored.Field(plan.KeyParent).Foreign {
		fix.Edits = append(fix.Edits, edit.Set{Key: plan.KeyRoot, Value: "true"})
	}
	return fix
}

// MarkSuperseded is the fix that records the plan as replaced, by a given plan or by nil.
func (n *Node) MarkSuperseded(by *Node) edit.Fix {
	fix := edit.Offer("Mark superseded", edit.Set{Key: plan.KeyStatus, Value: string(status.Superseded)})
	if by != nil {
		id := n.IDFor(by)
		fix.Title += " by " + id
		fix.Edits = append(fix.Edits, edit.Set{Key: plan.KeySupersededBy, Value: id})
	}
	return fix
}

// Backfill says how to bring stored fields up to date. The zero value only fills gaps and
// raises the status.
type Backfill struct {
	Rederive   bool // replace the status, project and parent by what is derived now
	Recreate   bool // replace the created day
	CapPartial bool // store no more than partial, since an agent may be midway through its work
}

// SaveDerived is the fix that stores what is derived, so that it outlives the transcripts.
// It has no edits if there is nothing to store.
func (n *Node) SaveDerived(how Backfill) edit.Fix {
	fix := edit.Offer("Save derived fields")
	set := func(key, value string, overwrite bool) {
		stored := n.Stored.Field(key)
		if value != "" && value != stored.Value && (stored.Value == "" && !stored.Blank || overwrite && !stored.Foreign) {
			fix.Edits = append(fix.Edits, edit.Set{Key: key, Value: value})
		}
	}
	derived, stored := n.Derived().Status, n.Stored.Status()
	if derived == "" {
		derived = status.Unknown
	} else if how.CapPartial && derived == status.Complete {
		derived = status.Partial
	}
	set(plan.KeyStatus, string(derived), !n.Explicit() && (how.Rederive || stored.Valid() && derived.Rank() > stored.Rank()))
	set(plan.KeyIntent, string(status.Unset), false)
	switch parent := n.derivedParent().Node; {
	case n.Stored.Root():
	case parent != nil && n.Stored.Field(plan.KeyParent).Value == "" && (parent.Root != n.Root || parent.Project() != n.Project()):
		// A label gave it and will again. Stored, it would be a finding, or dangle outside that project.
	case !how.Rederive && n.Parent() != nil && !n.InLoop():
		set(plan.KeyParent, n.ParentID(), false)
	case how.Rederive && parent != nil && (parent == n.Parent() && !n.InLoop() || !n.WouldLoop(parent)): // the first spares a walk
		set(plan.KeyParent, n.IDFor(parent), true)
	case how.Rederive && parent == nil && n.Stored.Field(plan.KeyParent).Ours():
		fix.Edits = append(fix.Edits, edit.Unset{Key: plan.KeyParent})
	}
	// A plan in a project takes its name from a folder that each clone may name differently.
	if n.Root == "" {
		set(plan.KeyProject, n.DerivedProject(), how.Rederive)
	}
	set(plan.KeyCreated, n.derivedCreated(), how.Recreate)
	return fix
}

// Keep is the fix that moves a plan out of reach of an agent's clean-up.
func (n *Node) Keep(at string) edit.Fix {
	return edit.Offer("Keep this plan", append(n.SaveDerived(Backfill{}).Edits, edit.Move{To: at})...)
}
