package plan

import (
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/source"
)

// A Ref is a place where a plan's body may name another plan.
type Ref struct {
	Target string // a path that ends in .md, or else an id
	At     source.Range
	Link   bool // it is a Markdown link, which is broken if it leads nowhere
	Role   Role
}

// A Role is what a reference says about its target.
type Role uint8

// The roles, which a label before the reference gives it.
const (
	Mentioned Role = iota
	Parent
	Replaced    // this plan supersedes the target, which is also its parent
	Replacement // the target supersedes this plan
)

// Words is a sorted set of the id-like words in a plan, by 16 bits of their keys. It
// narrows a search for mentions to the few plans worth reading again.
type Words []uint16

// MayHold reports whether the plan may contain a word.
func (w Words) MayHold(word Key) bool {
	_, found := slices.BinarySearch(w, uint16(word))
	return found
}

func (p *Plan) readRefs() {
	o := p.Doc.Outline
	for _, path := range o.Paths {
		p.Refs = append(p.Refs, Ref{Target: strings.Clone(path.Target), At: p.Range(path.Span), Link: path.Form == outline.InLink})
	}
	p.readLabels()
	if p.Agent {
		preamble := slices.SortedFunc(o.Prose(o.Above(1)), func(a, b source.Span) int { return a.Start - b.Start })
		var text strings.Builder
		for _, piece := range preamble {
			text.WriteString(o.In(piece) + "\n")
		}
		p.Mentions = Mentions(text.String())
	}
	words := make(Words, 0, 128)
	for piece := range o.Prose(source.Span{End: len(o.Text)}) {
		for word, isFile := range Names(o.Text, piece) {
			if !isFile {
				words = append(words, uint16(KeyOf(o.In(word))))
			}
		}
	}
	slices.Sort(words)
	p.Words = slices.Clone(slices.Compact(words))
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
