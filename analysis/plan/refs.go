package plan

import (
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/source"
	"planls/analysis/status"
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

var roleLabels = []struct {
	role    Role
	phrases []string
}{
	{Parent, []string{"parent plan:", "parent:", "part of", "follow-up to", "follow up to", "followup to"}},
	{Replaced, []string{"supersedes", "replaces:", "this plan supersedes", "this plan replaces"}},
	{Replacement, []string{
		"superseded by", "superseded:", "replaced by", "status: superseded", "status: replaced by",
		"this plan is superseded by", "this plan was superseded by", "this plan has been superseded by",
	}},
}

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
	for _, line := range o.LinesIn(o.Above(2)) {
		role, rest := labelledRole(o, line.Span)
		// Further down, "Superseded by" speaks of a section or a decision.
		if role == Replacement && line.Start >= o.Above(1).End {
			continue
		}
		if role != Mentioned {
			p.labelFirst(role, rest)
		}
	}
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

// labelledRole reads a label that opens a line, whatever emphasis or emoji dress it up.
func labelledRole(o *outline.Outline, line source.Span) (Role, source.Span) {
	text := strings.TrimLeftFunc(o.In(line), outline.IsDecoration)
	for _, label := range roleLabels {
		for _, phrase := range label.phrases {
			if rest, ok := cutPhrase(text, phrase); ok {
				return label.role, source.Span{Start: line.End - len(rest), End: line.End}
			}
		}
	}
	return Mentioned, line
}

func cutPhrase(text, phrase string) (rest string, ok bool) {
	for i := range len(phrase) {
		if i > 0 {
			text = strings.TrimLeft(text, "*_")
		}
		if text == "" || !strings.EqualFold(text[:1], phrase[i:i+1]) {
			return "", false
		}
		text = text[1:]
	}
	return text, text == "" || strings.HasSuffix(phrase, ":") || !isAlphanumeric(text[0])
}

func (p *Plan) labelFirst(role Role, value source.Span) {
	if !p.Relate(role, value) && role == Replacement {
		// The plan says it was superseded without saying by which.
		p.Refs = append(p.Refs, Ref{At: p.Range(source.LineAt(p.Doc.Text, value.Start)), Role: role})
	}
}

// Relate gives a role to what a span names: its first path, or else the id that it opens with.
// It reports whether there was either.
func (p *Plan) Relate(role Role, value source.Span) bool {
	o := p.Doc.Outline
	if paths := o.PathsIn(value); len(paths) > 0 {
		// "Part of the work in a.md" is prose. A label leads straight to its plan.
		const mostWordsBefore = 3
		if len(strings.Fields(strings.TrimFunc(o.Text[value.Start:paths[0].Whole.Start], outline.IsDecoration))) <= mostWordsBefore {
			p.Refs[len(o.PathsIn(source.Span{End: value.Start}))].Role = role // the paths come first, in order
			return true
		}
	}
	id := value.TrimFunc(o.Text, func(r rune) bool { return outline.IsDecoration(r) || r == '[' })
	if rest, ok := cutPhrase(o.In(id), "by"); ok {
		id = source.Span{Start: id.End - len(rest), End: id.End}.TrimFunc(o.Text, outline.IsDecoration)
	}
	alone := true
	if n := strings.IndexAny(o.In(id), " `*],;("); n >= 0 {
		id.End, alone = id.Start+n, o.Text[id.Start+n] != ' '
	}
	id.End = id.Start + len(strings.TrimRight(o.In(id), ".:"))
	// One plain word counts only if it stands alone: "Part of search" may be an id, "Part of search work" is not.
	if id.Empty() || !alone && !strings.ContainsAny(o.In(id), "-_") {
		return false
	}
	p.Refs = append(p.Refs, Ref{Target: strings.Clone(o.In(id)), At: p.Range(id), Role: role})
	return true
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

// declare takes a status that the author states. "Superseded" is never derived, so it becomes
// a claim for the user to adopt.
func (p *Plan) declare(said status.Status, from string, at source.Span) bool {
	if said == status.Superseded && len(p.Labelled(Replacement)) == 0 {
		p.labelFirst(Replacement, source.At(at.End))
	}
	if said.Rank() >= 0 {
		p.Declared = Signal{Status: said, From: from, At: p.Range(at)}
	}
	return said.Rank() >= 0
}
