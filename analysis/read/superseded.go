package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A plan says that it was replaced in a sentence near its top: a verb, with nothing before it but
// words for the plan itself, and what replaced it after. Further down, or with another subject,
// such a sentence speaks of a section or a decision.

// replacedVerbs are in lower case. All but the first two need a subject or a successor.
var replacedVerbs = []string{
	"superseded", "superceded", "replaced", "obsoleted", "deprecated in favor", "deprecated in favour", "folded into", "merged into",
	"ersetzt", "abgelöst",
}

var (
	wordsForItself = strings.Fields(`plan document doc file design spec proposal roadmap draft version rfc dokument`)
	// These may stand before the verb without changing its subject.
	wordsBeforeVerb = strings.Fields(`note notice update updated warning important caution info attention status nb
		deprecated obsolete outdated archived historical stale abandoned closed retired kept for reference history only
		it is was has been now since fully entirely completely and as of on dieser dieses wurde ist hinweis`)
	wordsAfterVerb = strings.Fields(`on as of in entirely completely fully jan feb mar apr may jun jul aug sep oct nov dec am`)
	// These lead from the verb to the successor.
	leadingWords = strings.Fields(`by with see favor favour durch`)
)

func readSuperseded(p *plan.Parsed) {
	o := p.Doc.Outline
	preamble := o.Above(1)
	for _, h := range o.HeadingsIn(source.Span{End: preamble.End + 1}) {
		if readStatement(p, h.Text, h.Text.End) && h.Line.Start == preamble.End {
			preamble.End = OwnBody(o, h).End
		}
	}
	if h, ok := o.Named(StatusLabels[0]); ok && h.Line.Start == preamble.End {
		preamble.End = OwnBody(o, h).End
	}
	lines := o.LinesIn(preamble)
	for i, line := range lines {
		if first := o.Text[line.Start]; !line.Item && 'a' <= first && first <= 'z' && i > 0 && runsOn(o, lines[i-1], line) {
			continue // it only happens to open a line, in mid-sentence
		}
		for field := range o.Fields(line.Span) {
			end := field.End
			if end == line.End && i+1 < len(lines) && len(o.PathsIn(field)) == 0 && len(o.PathsIn(lines[i+1].Span)) > 0 &&
				(runsOn(o, line, lines[i+1]) || strings.HasPrefix(o.Bare(lines[i+1].Span), "See ")) {
				end = lines[i+1].End
			}
			readStatement(p, field, end)
		}
	}
	// Of "# Superseded" and the sentence below it, the one that names the successor is enough.
	isBare := func(ref plan.Ref) bool { return ref.Role == plan.Replacement && ref.Target == "" }
	if claims := p.Labelled(plan.Replacement); slices.ContainsFunc(claims, func(ref plan.Ref) bool { return !isBare(ref) }) {
		p.Refs = slices.DeleteFunc(p.Refs, isBare)
	}
}

// runsOn reports whether a sentence goes on from one line to the next.
func runsOn(o *outline.Outline, line, next outline.Line) bool {
	_, labelled := o.Label(next.Span)
	return !next.Item && strings.Count(o.Text[line.End:next.Start], "\n") == 1 && !strings.HasSuffix(o.Bare(line.Span), ".") &&
		(!labelled || strings.Contains(o.In(next.Span), "]("))
}

// readStatement takes a line that says the plan was replaced. The successor may stand up to an offset.
func readStatement(p *plan.Parsed, line source.Span, end int) bool {
	const enough = 300
	o := p.Doc.Outline
	text := lowerASCII(o.Text[line.Start:min(line.End, line.Start+enough)])
	if saysReplacedInCJK(text) {
		claimSuperseded(p, line)
		return true
	}
	for i, verb := range replacedVerbs {
		before, after, found := strings.Cut(text, verb)
		if !found {
			continue
		}
		named, ofItself := speaksOfItself(before)
		skipped, leads, whole := cutToSuccessor(after)
		value := source.Span{Start: line.Start + len(before) + len(verb) + skipped, End: end}
		isField := !named && (leads || strings.HasPrefix(strings.TrimLeft(after, "*_"), ":"))
		hasPath := len(o.PathsIn(value)) > 0
		whole = whole || hasPath && strings.Contains(verb, " ") // "folded into" leads there by itself
		switch {
		case !ofItself, !whole, isField && saysNone(o.In(value)):
		case i >= 2 && !named && !hasPath && !strings.HasPrefix(after, " by"), strings.HasSuffix(verb, "into") && !hasPath:
		default:
			claimSuperseded(p, value)
			return true
		}
	}
	return false
}

// speaksOfItself reports whether the words before the verb leave the plan as its subject, and
// whether they name it, as "this document" does.
func speaksOfItself(before string) (named, ok bool) {
	for _, warning := range [...]string{"do not implement", "do not execute", "do not use", "do not follow", "no longer current", "no longer active"} {
		before = strings.Replace(before, warning, "", 1)
	}
	words := wordsOf(before)
	for i, word := range words {
		switch {
		case word == "this", slices.Contains(wordsForItself, word):
			named = true
		case slices.Contains(wordsBeforeVerb, word), isDateLike(word):
		case i > 0 && words[i-1] == "this" && i+1 < len(words) && slices.Contains(wordsForItself, words[i+1]): // this rollout plan
		default:
			return false, false
		}
	}
	return named, true
}

// cutToSuccessor counts the bytes of dates and small words between the verb and the successor.
// Any other word there, as in "superseded in part" or "superseded plans", spoils the statement.
func cutToSuccessor(after string) (skipped int, leads, whole bool) {
	for rest := after; ; {
		word := strings.TrimLeft(rest, " *_(),")
		word = word[:strings.IndexFunc(word+" ", func(r rune) bool { return !source.IsAlphanumeric(r) && r != '-' && r != '/' })]
		if word == "" || word == "-" {
			return len(after) - len(rest), false, true
		}
		rest = rest[strings.Index(rest, word)+len(word):]
		if slices.Contains(leadingWords, word) {
			return len(after) - len(rest), true, true
		}
		if !isDateLike(word) && !slices.Contains(wordsAfterVerb, word) {
			return 0, false, word == "and"
		}
	}
}

func isDateLike(word string) bool { return strings.Trim(word, "0123456789-/") == "" }

// saysReplacedInCJK reads 本计划已被…取代 and この計画は…に置き換えられました, where the verb comes last.
func saysReplacedInCJK(text string) bool {
	if len(text) == utf8.RuneCountInString(text) {
		return false
	}
	itself := holdsAny(text, "本计划已 此计划已 本文档已 本方案已 この計画は このプランは 本計画は") ||
		strings.HasPrefix(strings.TrimLeftFunc(text, outline.IsDecoration), "已被")
	return itself && holdsAny(text, "取代 替代 置き換えられ") && !holdsAny(text, "部分 一部")
}

// lowerASCII keeps every offset, as strings.ToLower may not.
func lowerASCII(text string) string {
	lower := []byte(text)
	for i, c := range lower {
		if 'A' <= c && c <= 'Z' {
			lower[i] += 'a' - 'A'
		}
	}
	return string(lower)
}

// claimSuperseded records that the plan was superseded, by what a span names if it names a plan.
func claimSuperseded(p *plan.Parsed, successor source.Span) {
	if !Relate(p, plan.Replacement, successor) {
		p.Refs = append(p.Refs, plan.Ref{At: p.Range(source.LineAt(p.Doc.Text, successor.Start)), Role: plan.Replacement})
	}
}
