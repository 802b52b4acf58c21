// Package agenda sorts the open plans by the attention that they need.
package agenda

import (
	"cmp"
	"slices"
	"time"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/status"
)

// A Group is open plans that call for the same decision.
type Group string

// The groups.
const (
	UnderWay   Group = "under-way"
	Waiting    Group = "waiting"
	LooksBuilt Group = "looks-built"
	GoneQuiet  Group = "gone-quiet"
	Expiring   Group = "expiring"
)

// Title is the group's heading.
func (g Group) Title() string {
	return map[Group]string{
		UnderWay: "Under way", Waiting: "Waiting to start", LooksBuilt: "Looks built", GoneQuiet: "Gone quiet", Expiring: "About to be deleted",
	}[g]
}

// quietAfter is how long a plan can rest without having gone quiet.
const quietAfter = 21 * 24 * time.Hour

// GroupOf is the group of an open plan, and otherwise "". One that is meant to wait never goes quiet.
func GroupOf(n *lineage.Node, w check.World) Group {
	switch _, _, expiring := check.ExpiresSoon(n, w); {
	case !n.IsOpen():
		return ""
	case expiring:
		return Expiring
	case n.LooksBuilt():
		return LooksBuilt
	case n.State == plan.StateBlocked || n.Intent() == status.Queued || n.Intent() == status.Someday:
		return Waiting
	case w.Now().Sub(LastActive(n)) >= quietAfter:
		return GoneQuiet
	case n.Status().Status == status.Partial || n.Intent() == status.Active:
		return UnderWay
	}
	return Waiting
}

// LastActive is the latest change to a plan, or commit of its work.
func LastActive(n *lineage.Node) time.Time {
	if _, committed := n.Evidence().Period(); committed.After(n.Modified()) {
		return committed
	}
	return n.Modified()
}

// A Part is the plans of one group.
type Part struct {
	Group Group
	Plans []*lineage.Node
}

// Of sorts the open plans into their groups, and leaves out the empty ones. Within a group come first
// those that are at hand, then the active and queued, then the latest; but what will be deleted first leads its group.
func Of(plans []*lineage.Node, w check.World, atHand func(*lineage.Node) bool) (parts []Part) {
	type entry struct {
		*lineage.Node
		rank int
		time int64
	}
	intents := []status.Intent{status.Someday, status.Unset, status.Queued, status.Active}
	grouped := map[Group][]entry{}
	for _, n := range plans {
		group := GroupOf(n, w)
		if group == "" {
			continue
		}
		e := entry{n, slices.Index(intents, n.Intent()), LastActive(n).UnixNano()}
		if group == Expiring {
			when, _, _ := w.Expiry(n)
			e.rank, e.time = 0, -when.UnixNano()
		}
		if atHand(n) {
			e.rank += 2 * len(intents)
		}
		grouped[group] = append(grouped[group], e)
	}
	for _, group := range []Group{UnderWay, Waiting, LooksBuilt, GoneQuiet, Expiring} {
		slices.SortStableFunc(grouped[group], func(a, b entry) int { return cmp.Or(b.rank-a.rank, cmp.Compare(b.time, a.time)) })
		part := Part{Group: group}
		for _, e := range grouped[group] {
			part.Plans = append(part.Plans, e.Node)
		}
		if len(part.Plans) > 0 {
			parts = append(parts, part)
		}
	}
	return parts
}
