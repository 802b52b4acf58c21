package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"planls/analysis/naming"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// readSentences reads the first few sentences of a span for what the plan follows from.
func readSentences(p *plan.Parsed, rest source.Span) {
	const most = 8
	o, text := p.Doc.Outline, p.Doc.Text
	for i := 0; i < most && !rest.Empty(); i++ {
		sentence := rest
		for at := rest.Start; at+1 < rest.End; at++ {
			c := text[at]
			if ((c == '.' || c == ';') && text[at+1] <= ' ' || c == 0xE3 && strings.HasPrefix(text[at:], "。")) && !inLinkText(o, rest, at) {
				_, size := utf8.DecodeRuneInString(text[at:])
				sentence.End = min(at+size, rest.End)
				break
			}
		}
		readSentence(p, sentence)
		rest.Start = sentence.End
	}
}

func inLinkText(o *outline.Outline, within source.Span, offset int) bool {
	paths := o.PathsIn(source.Span{Start: within.Start, End: offset})
	return len(paths) > 0 && paths[0].Whole.Contains(offset) || len(paths) > 1 && paths[len(paths)-1].Whole.Contains(offset)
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
	readInPassing(p, sentence, paths)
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
	case path.Link:
		text, _, _ := strings.Cut(o.In(path.Whole), "](")
		role = roleOfLabel(p, text, false)
	}
	if role != plan.Mentioned {
		Relate(p, role, source.Span{Start: path.Whole.Start, End: sentence.End})
	}
}

// readInPassing takes the plan in "Split the core per the spec `core-design.md`" and "See the master plan at a.md".
func readInPassing(p *plan.Parsed, sentence source.Span, paths []outline.Path) {
	for _, path := range paths {
		if path.Whole.Start-sentence.Start > 2*longestOpening {
			return
		}
		before := splitWords(p.Doc.Text[sentence.Start:path.Whole.Start])
		if role := roleBefore(before); role != plan.Mentioned && !marksMention(before) && !hasAny(before, stepVerbs) &&
			(role == plan.Parent || naming.IsDesign(path.Target) && !naming.IsDesign(p.Path)) {
			Relate(p, role, source.Span{Start: path.Whole.Start, End: sentence.End})
			return
		}
	}
}

// roleBefore is the role of the noun that some words end in, but for those that add nothing.
func roleBefore(words []string) plan.Role {
	for _, word := range slices.Backward(words) {
		switch {
		case slices.Contains(designWords, word):
			return plan.Implemented
		case word == "parent" || word == "master" || word == "umbrella" || word == "predecessor":
			return plan.Parent
		case word == "of" || word != "is" && word != "lives" && !addNothing([]string{word}):
			return plan.Mentioned
		}
	}
	return plan.Mentioned
}

// stepVerbs make a plan the object of some work rather than its basis.
var stepVerbs = strings.Fields(`write create update edit modify delete remove move also other another`)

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
	return after != "" && source.IsAlphanumeric(after[0]) && isNext(after, 0, strings.Fields("is are was were has have will can must should needs"))
}
