package read

import (
	"slices"
	"strings"
	"unicode"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A label such as "Parent:" gives a role to the plan that follows it.

type roleLabel struct {
	role    plan.Role
	phrases []string
}

var roleLabels = []roleLabel{
	{plan.Parent, []string{"parent plan:", "parent:", "part of", "follow-up to", "follow up to", "followup to"}},
	{plan.Replaced, []string{"supersedes", "replaces:", "this plan supersedes", "this plan replaces"}},
}

func readLabels(p *plan.Parsed) {
	o := p.Doc.Outline
	lines := o.LinesIn(o.Above(2))
	for i, line := range lines {
		for field := range o.Fields(line.Span) {
			switch label, value := labelOpening(o, field); {
			case label.role == plan.Mentioned, isWrappedProse(o, line, value):
			case !saysNone(o.In(value)):
				Relate(p, label.role, value)
			case field == line.Span && len(wordsOf(o.In(value))) == 0:
				relateList(p, label.role, line.Depth+1, lines[i+1:])
			}
		}
	}
}

// isWrappedProse reports whether a label's words only happen to open a line, in mid-sentence.
func isWrappedProse(o *outline.Outline, line outline.Line, value source.Span) bool {
	first := o.Text[line.Start]
	return !line.Item && 'a' <= first && first <= 'z' && !strings.Contains(o.Text[line.Start:min(value.Start+1, line.End)], ":")
}

// relateList takes the plans that are listed below a label with no value.
func relateList(p *plan.Parsed, role plan.Role, depth int, below []outline.Line) {
	for _, item := range below {
		if !item.Item || item.Depth != depth || len(p.Doc.Outline.PathsIn(item.Span)) == 0 {
			return
		}
		Relate(p, role, item.Span)
	}
}

// labelOpening reads a label that opens a line, whatever emphasis, emoji or "Note:" precede it.
func labelOpening(o *outline.Outline, line source.Span) (roleLabel, source.Span) {
	text := o.In(line)
	if label, ok := o.Label(line); ok && label.Is("note", "update", "warning", "important") {
		text = o.Text[label.Value.Start:line.End]
	}
	text = strings.TrimLeftFunc(text, outline.IsDecoration)
	for _, label := range roleLabels {
		for _, phrase := range label.phrases {
			if rest, ok := cutPhrase(text, phrase); ok {
				return label, source.Span{Start: line.End - len(rest), End: line.End}
			}
		}
	}
	return roleLabel{}, line
}

func cutPhrase(text, phrase string) (rest string, ok bool) {
	for i := range len(phrase) {
		if i > 0 {
			text = strings.TrimLeft(text, "*_")
		}
		if text == "" || text[0] != phrase[i] && !strings.EqualFold(text[:1], phrase[i:i+1]) {
			return "", false
		}
		text = text[1:]
	}
	return text, text == "" || !source.IsAlphanumeric(phrase[len(phrase)-1]) || !source.IsAlphanumeric(text[0])
}

var wordsForNone = []string{"-", "--", "none", "false", "if", "keine", "无", "なし", "없음", "n/a", "na", "no", "not", "nothing", "nil", "null", "tbd"}

var wordsForAPart = []string{"part", "parts", "partly", "partially", "section", "sections", "phase", "phases", "step", "steps", "only"}

// saysNone reports whether a field was left blank, as templates leave "Superseded by: N/A".
func saysNone(value string) bool {
	value = strings.TrimLeftFunc(value, func(r rune) bool { return r != '<' && outline.IsDecoration(r) })
	words := wordsOf(value)
	unfilled := strings.HasPrefix(value, "<") || strings.HasPrefix(value, "{") ||
		strings.HasPrefix(value, "[") && strings.Contains(value, " ") && strings.HasSuffix(value, "]")
	return unfilled || len(words) == 0 || slices.Contains(wordsForNone, words[0])
}

func wordsOf(text string) []string {
	const enough = 200
	return strings.FieldsFunc(strings.ToLower(text[:min(len(text), enough)]), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '/' && r != '-'
	})
}

// Relate gives a role to what a span names: its first paths, or else the id that it opens with.
// It reports whether there was either.
func Relate(p *plan.Parsed, role plan.Role, value source.Span) bool {
	o := p.Doc.Outline
	if paths := o.PathsIn(value); len(paths) > 0 {
		relatePaths(p, role, value, paths)
		return true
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
	p.Refs = append(p.Refs, plan.Ref{Target: strings.Clone(o.In(id)), At: p.Range(id), Role: role})
	return true
}

// relatePaths takes the path that a label leads straight to and, for what was replaced, the
// list that it begins.
func relatePaths(p *plan.Parsed, role plan.Role, value source.Span, paths []outline.Path) {
	const mostWordsBefore = 3
	text, end := p.Doc.Text, paths[0].Whole.End
	before := wordsOf(text[value.Start:paths[0].Whole.Start])
	listed := paths[:1]
	for _, next := range paths[1:] {
		between := strings.Trim(text[min(end, next.Whole.Start):next.Whole.Start], "`*_,; ")
		if role != plan.Replaced || between != "" && between != "and" {
			break
		}
		listed, end = paths[:len(listed)+1], max(end, next.Whole.End)
	}
	after := strings.TrimLeft(text[min(end, value.End):value.End], "`*_ ")
	midSentence := len(before) > 0 && before[len(before)-1] == "in" && after != "" && source.IsAlphanumeric(after[0])
	inPart := func(word string) bool { return slices.Contains(wordsForAPart, word) }
	wordsAfter := wordsOf(after)
	nextWords := wordsAfter[:min(len(wordsAfter), 2)]
	switch {
	case role != plan.Replacement && (len(before) > mostWordsBefore || midSentence):
		return // "Part of the work in a.md is done" is prose
	case role == plan.Replaced && (slices.Contains(before, "of") || slices.ContainsFunc(before, inPart) || slices.ContainsFunc(nextWords, inPart)):
		role = plan.Parent // the rest of that plan still holds
	}
	for _, path := range listed {
		// The references begin with the outline's paths, in order.
		p.Refs[len(p.Doc.Outline.PathsIn(source.Span{End: path.Whole.Start}))].Role = role
	}
}
