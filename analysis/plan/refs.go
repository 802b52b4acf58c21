package plan

import (
	"slices"
)

// A Ref is a place where a plan may name another plan.
type Ref struct {
	Target string // a path that ends in .md, or else an id
	At     Location
	Link   bool // it is a Markdown link, which is broken if it leads nowhere
	Role   Role

	Numbered bool // the target is a number among the plans beside this one, as "plan 09" is
}

// A Role is what a reference says about its target.
type Role uint8

// The roles, which a label before the reference gives it.
const (
	Mentioned Role = iota
	Parent
	Replaced    // this plan supersedes the target, which is also its parent
	Replacement // the target supersedes this plan
	Implemented // the target is this plan's design, and its parent unless it names one
	Required    // this plan depends on the target, which is its parent for want of a closer one
	Listed      // the target is one of this index's parts
)

// Words is a sorted set of the id-like words in a plan, by 16 bits of their keys. It
// narrows a search for mentions to the few plans worth reading again.
type Words []uint16

// MayHold reports whether the plan may contain a word.
func (w Words) MayHold(word Key) bool {
	_, found := slices.BinarySearch(w, uint16(word))
	return found
}

// MayHoldAny is [Words.MayHold] for a set of words, in the time that the smaller of the two takes.
func (w Words) MayHoldAny(words map[uint16]bool) bool {
	if len(words) > len(w)/4 {
		return slices.ContainsFunc(w, func(word uint16) bool { return words[word] })
	}
	for word := range words {
		if w.MayHold(Key(word)) {
			return true
		}
	}
	return false
}

// Labelled returns the references that have one of the roles, in order.
func (p *Plan) Labelled(roles ...Role) []Ref {
	var refs []Ref
	for _, ref := range p.Refs {
		if slices.Contains(roles, ref.Role) {
			refs = append(refs, ref)
		}
	}
	slices.SortFunc(refs, func(a, b Ref) int { return int(a.At.Start.Offset - b.At.Start.Offset) })
	return refs
}
