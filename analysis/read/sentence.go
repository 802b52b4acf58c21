package read

import (
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// readSentences reads the first few sentences of a span for what the plan follows from.
func readSentences(p *plan.Parsed, rest source.Span) {
	const most = 8
	text := p.Doc.Text
	for i := 0; i < most && !rest.Empty(); i++ {
		sentence := rest
		for _, stop := range [...]string{". ", ".\n", ".\r", "; ", "。"} {
			if n := strings.Index(sentence.In(text), stop); n >= 0 && !inLinkText(p.Doc.Outline, sentence, sentence.Start+n) {
				sentence.End = sentence.Start + n + len(stop)
			}
		}
		readSentence(p, sentence)
		rest.Start = sentence.End
	}
}

func inLinkText(o *outline.Outline, within source.Span, offset int) bool {
	return slices.ContainsFunc(o.PathsIn(within), func(path outline.Path) bool { return path.Whole.Contains(offset) })
}

func readSentence(p *plan.Parsed, sentence source.Span) {
	o := p.Doc.Outline
	opening, paths := openingOf(o, sentence), o.PathsIn(sentence)
	if v, end, named := cutClause(o.In(opening)); v.role != plan.Mentioned {
		value := source.Span{Start: sentence.Start + end, End: sentence.End}
		if !saysNone(o.In(value)) && (!v.direct || opensWithPlan(o, value)) && (named || !isSubject(o, value)) {
			Relate(p, v.role, value)
		}
		return
	}
	if len(paths) == 0 {
		return
	}
	readDesignInPassing(p, sentence, paths)
	// The label has no colon, is the link's text, or follows it: "a.md (parent plan)".
	path := paths[0]
	after := o.Text[min(path.Whole.End, sentence.End):sentence.End]
	role := roleOfLabel(p, o.In(opening), false)
	switch {
	case roleAfterInCJK(after) != plan.Mentioned:
		role = roleAfterInCJK(after)
	case len(splitWords(o.In(opening))) > 0:
		if len(splitWords(after)) > 0 && roleInCJK(o.In(opening)) == plan.Mentioned {
			return // "The design in a.md is slow"
		}
	case len(splitWords(after)) > 0:
		if role = roleOfLabel(p, strings.Replace(after, "(", "", 1), false); isClause(after) {
			return // "a.md depends on this"
		}
	case path.Form == outline.InLink:
		text, _, _ := strings.Cut(o.In(path.Whole), "](")
		role = roleOfLabel(p, text, false)
	}
	if role != plan.Mentioned {
		Relate(p, role, source.Span{Start: path.Whole.Start, End: sentence.End})
	}
}

// readDesignInPassing takes the design in "Split the core per the spec `core-design.md`".
func readDesignInPassing(p *plan.Parsed, sentence source.Span, paths []outline.Path) {
	i := slices.IndexFunc(paths, func(path outline.Path) bool { return plan.IsDesign(path.Target) })
	if i < 0 || plan.IsDesign(p.Path) || paths[i].Whole.Start-sentence.Start > 2*longestOpening {
		return
	}
	before := splitWords(p.Doc.Text[sentence.Start:paths[i].Whole.Start])
	for len(before) > 0 && !slices.Contains(designWords, before[len(before)-1]) && addNothing(before[len(before)-1:]) {
		before = before[:len(before)-1]
	}
	if len(before) > 0 && slices.Contains(designWords, before[len(before)-1]) && !marksMention(before) && !hasAny(before, stepVerbs) {
		Relate(p, plan.Implemented, source.Span{Start: paths[i].Whole.Start, End: sentence.End})
	}
}

// stepVerbs make a design the object of some work rather than its basis.
var stepVerbs = strings.Fields(`write create update edit modify delete remove move see also other another`)

func isClause(text string) bool {
	v, _, _ := cutClause(text)
	return v.role != plan.Mentioned
}

// isSubject reports whether a sentence goes on to speak of the words so far, as "Part of the work
// in a.md is done" does.
func isSubject(o *outline.Outline, value source.Span) bool {
	paths := o.PathsIn(value)
	if len(paths) == 0 {
		return false
	}
	after := strings.TrimLeft(o.Text[min(paths[0].Whole.End, value.End):value.End], "`*_ ")
	next, _ := nextWord(after, 0)
	return after != "" && source.IsAlphanumeric(after[0]) && slices.Contains(strings.Fields("is are was were has have will can must should needs"), next)
}
