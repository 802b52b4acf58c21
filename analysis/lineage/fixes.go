package lineage

import (
	"cmp"
	"slices"
	"time"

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

// JoinThread is [Node.SetParent], and gives a plan that has no project its parent's.
func (n *Node) JoinThread(parent *Node) edit.Fix {
	fix := n.SetParent(parent)
	if n.Project() == "" && parent.Project() != "" && !n.Stored.Field(plan.KeyProject).Blank {
		fix.Edits = append(fix.Edits, edit.Set{Key: plan.KeyProject, Value: parent.Project()})
	}
	return fix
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
	fix := edit.Offer("Mark superseded", edit.Set{Key: plan.KeyStatus, Value: string(status.Superseded)},
		edit.Declare{Key: plan.KeyStatus, Value: string(status.Superseded)})
	if by != nil {
		id := n.IDFor(by)
		fix.Title += " by " + id
		fix.Edits = append(fix.Edits, edit.Set{Key: plan.KeySupersededBy, Value: id})
	}
	return fix
}

// Backfill says how to bring stored fields up to date. The zero value fills gaps and
// brings the status up to date.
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
	fix.Edits = n.recordStatus(how)
	if n.Root == "" { // pentimento expects one, but it is no reason to change a project's file
		set(plan.KeyIntent, string(status.Unset), false)
	}
	link := n.derivedParent()
	switch parent := link.Node; {
	case n.Stored.Root(), link.Via.Provisional():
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
	if day, known := n.derivedCreated(); known {
		set(plan.KeyCreated, day, how.Recreate)
	}
	return fix
}

// recordStatus follows the text both ways where the stored status is planls' own record, and
// otherwise only raises it.
func (n *Node) recordStatus(how Backfill) []edit.Edit {
	field, stored, derived := n.Stored.Field(plan.KeyStatus), n.Stored.Status(), cmp.Or(n.Derived().Status, status.Unknown)
	if how.CapPartial && derived == status.Complete && stored != status.Complete {
		derived = status.Partial
	}
	switch {
	case n.Explicit(), field.Foreign, field.Blank && !how.Rederive, field.Value == string(derived) && (n.Stored.Recorded() || !how.Rederive):
	case field.Value == "" && (n.Root == "" || derived != status.Unknown),
		field.Value != "" && (how.Rederive || n.Stored.Recorded() || stored.Valid() && derived.Rank() > stored.Rank()):
		return plan.Record(derived)
	}
	return nil
}

// HoldPlace is the edit that keeps a plan's place in time when its file's time is about to change,
// if a parent that is derived from a mention depends on that.
func (n *Node) HoldPlace() []edit.Edit {
	if !n.Agent || n.NoHeader || !n.Trace().Started.IsZero() || n.Stored.Field(plan.KeyStarted).Value != "" {
		return nil
	}
	byMention := func(child *Node) bool { return child.ParentLink().Via.isGuess() }
	wouldBeEarlier := func(m plan.Mention) bool {
		other := n.graph.mentioned(n, m.Key)
		return other != nil && other != n && other.Agent && !other.startedBefore(n)
	}
	mayGainParent := n.Stored.Field(plan.KeyParent).Value == "" && !n.Stored.Root() && slices.ContainsFunc(n.Mentions, wouldBeEarlier)
	if !mayGainParent && !slices.ContainsFunc(n.Children(), byMention) {
		return nil
	}
	return []edit.Edit{edit.Set{Key: plan.KeyStarted, Value: n.ModTime.UTC().Format(time.RFC3339Nano)}}
}

// Keep is the fix that moves a plan out of reach of an agent's clean-up.
func (n *Node) Keep(at string) edit.Fix {
	return edit.Offer("Keep this plan", append(n.SaveDerived(Backfill{}).Edits, edit.Move{To: at})...)
}
