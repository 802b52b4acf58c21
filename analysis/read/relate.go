package read

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"planls/analysis/naming"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// Relate gives a role to what a span names: its first paths, or else the id or the number that it
// opens with. It reports whether there was any.
func Relate(p *plan.Parsed, role plan.Role, value source.Span) bool {
	o := p.Doc.Outline
	paths, start := o.PathsIn(value), pastFillers(o, value)
	if name, ok := spacedName(o, start); ok {
		addRef(p, name, role)
	}
	linked := relateFolder(p, role, start)
	if len(paths) > 0 && relatePaths(p, role, value, paths) || linked {
		return true
	}
	if numbered, ok := numberedPlan(o, value); ok {
		if after := splitWords(o.Text[numbered.End:min(value.End, numbered.End+24)]); role == plan.Replaced && hasAny(after, wordsForAPart) {
			role = plan.Parent
		}
		addRef(p, numbered, role).Numbered = true
		return true
	}
	id, ok := openingID(o, start)
	if ok && id.Start == start.Start && !strings.ContainsAny(o.In(id), "-_") { // "the cache" is no id
		ok = !hasAny(wordsOf(o.Text[value.Start:start.Start]), []string{"a", "an", "the", "our"})
	}
	if ok && !naming.IsMarkdown(o.In(id)) {
		addRef(p, id, role)
	}
	return ok || len(paths) > 0
}

// folderLink matches a link whose destination has a slash, and neither a scheme nor an extension.
var folderLink = source.Pattern(`^\[([^\]]*)\]\(<?([^:()<>#?]*/([^:()<>#?/.\s]*))[>#)\s]`)

// relateFolder takes the folder in "[auth](../001-auth/)". It reports whether the link's text is
// only a caption, which it is not in "[auth](../auth)": there it may be an id.
func relateFolder(p *plan.Parsed, role plan.Role, value source.Span) bool {
	text := p.Doc.Text[value.Start:min(value.End, value.Start+4*longestOpening)]
	m := folderLink().FindStringSubmatchIndex(text)
	if m == nil {
		return false
	}
	ref := addRef(p, source.Span{Start: value.Start + m[4], End: value.Start + m[5]}, role)
	if decoded, err := url.PathUnescape(ref.Target); err == nil {
		ref.Target = decoded
	}
	return text[m[2]:m[3]] != text[m[6]:m[7]]
}

func addRef(p *plan.Parsed, at source.Span, role plan.Role) *plan.Ref {
	p.Refs = append(p.Refs, plan.Ref{Target: strings.Clone(at.In(p.Doc.Text)), At: p.Range(at), Role: role})
	return &p.Refs[len(p.Refs)-1]
}

// pastFillers leaves out the words before the name in "by the plan `calm-fox`".
func pastFillers(o *outline.Outline, value source.Span) source.Span {
	for {
		value.Start = value.End - len(strings.TrimLeftFunc(o.In(value), func(r rune) bool { return r != '`' && outline.IsDecoration(r) }))
		word, _, more := strings.Cut(o.Text[value.Start:min(value.End, value.Start+16)], " ")
		if bare := strings.ToLower(strings.TrimRight(word, "*_:")); !more || bare != "by" && !addNothing([]string{bare}) {
			return value
		}
		value.Start += len(word)
	}
}

// opensWithPlan reports whether a span names a plan before it says anything else.
func opensWithPlan(o *outline.Outline, value source.Span) bool {
	opening := openingOf(o, value)
	_, numbered := numberedPlan(o, value)
	start := o.In(pastFillers(o, value))
	return numbered || strings.HasPrefix(start, "`") || strings.HasPrefix(start, "[[") || strings.HasPrefix(start, "[") && folderLink().MatchString(start) ||
		len(o.PathsIn(value)) > 0 && addNothing(splitWords(strings.TrimPrefix(o.In(opening), "[x]")))
}

// spacedName finds a file's name that is more than one path, as in "Parent: My plan.md".
func spacedName(o *outline.Outline, value source.Span) (source.Span, bool) {
	if name, ok := markedName(o.Text, value); ok {
		return name, naming.IsMarkdown(o.In(name)) && isUnusual(o.In(name))
	}
	name := value.TrimFunc(o.Text, func(r rune) bool { return r == '.' || outline.IsDecoration(r) })
	written := o.In(name)
	if !naming.IsMarkdown(written) || !isUnusual(written) || len(o.PathsIn(name)) > 1 {
		return name, false
	}
	words := wordsOf(written)
	return name, !hasAny(words, []string{"of", "see", "in"}) && !startsAnotherClause(words)
}

// openingID finds the id that a span opens with. One plain word counts only if it stands alone:
// "Part of search" may be an id, "Part of search work" is not.
func openingID(o *outline.Outline, value source.Span) (source.Span, bool) {
	if name, ok := markedName(o.Text, value); ok {
		return name, true
	}
	id := value.TrimFunc(o.Text, func(r rune) bool { return outline.IsDecoration(r) || r == '[' })
	alone := true
	if n := strings.IndexAny(o.In(id), " `*],;(\r\n"); n >= 0 {
		id.End, alone = id.Start+n, o.Text[id.Start+n] != ' '
	}
	id.End = id.Start + len(strings.TrimRight(o.In(id), ".:"))
	return id, strings.ContainsFunc(o.In(id), unicode.IsLetter) && (alone || strings.ContainsAny(o.In(id), "-_"))
}

// numberedPlan finds the "plan 09" or "Phase 2" that a span opens with, unless that is one of this
// plan's own sections.
func numberedPlan(o *outline.Outline, value source.Span) (source.Span, bool) {
	text := o.In(openingOf(o, value))
	kind, kindEnd := nextWord(text, 0)
	number, end := nextWord(text, kindEnd)
	next, _ := nextWord(text, end)
	_, isSeries := naming.SeriesWord(kind)
	isDate := len(number) > 3 && strings.HasPrefix(number, "20")
	if kind != "plan" && kind != "plans" && !isSeries || !isNumber(number) || isDate || next == "of" || strings.Trim(text[kindEnd:end-len(number)], " #") != "" {
		return source.Span{}, false
	}
	if end-len(number) == kindEnd || end < len(text) && text[end] == '.' && isNumber(next) && strings.HasPrefix(text[end+1:], next) {
		return source.Span{}, false
	}
	const mostHeadings = 100
	isOwn := isSeries && slices.ContainsFunc(o.Headings[:min(len(o.Headings), mostHeadings)], func(h outline.Heading) bool {
		if !strings.Contains(o.In(h.Text), number) {
			return false
		}
		first, at := nextWord(o.In(h.Text), 0)
		second, _ := nextWord(o.In(h.Text), at)
		return first == kind && second == number
	})
	return source.Span{Start: value.Start + kindEnd - len(kind), End: value.Start + end}, !isOwn
}

// relatePaths takes the path that a relation leads straight to, and the list that it begins.
// It reports false if the path is too far off to be meant.
func relatePaths(p *plan.Parsed, role plan.Role, value source.Span, paths []outline.Path) bool {
	const mostWordsBefore = 7
	text, end := p.Doc.Text, paths[0].Whole.End
	gap := text[value.Start:paths[0].Whole.Start]
	before, listed := wordsOf(gap), paths[:1]
	for _, next := range paths[1:] {
		between := strings.Trim(text[min(end, next.Whole.Start):next.Whole.Start], "`*_,; \r\n")
		if role == plan.Replacement || between != "" && between != "and" {
			break
		}
		listed, end = paths[:len(listed)+1], max(end, next.Whole.End)
	}
	after := strings.TrimLeft(text[min(end, value.End):value.End], "`*_ ")
	wordsAfter := wordsOf(after)
	switch {
	case role == plan.Replacement:
	case len(before) > mostWordsBefore || strings.Contains(gap, ". ") || strings.Contains(gap, ";") || startsAnotherClause(before):
		return false
	case marksMention(before) || isAsideOfMention(after):
		return true
	case role == plan.Replaced && (!isWhole(before) || hasAny(wordsAfter[:min(len(wordsAfter), 2)], wordsForAPart)):
		role = plan.Parent // the rest of that plan still holds
	}
	for _, path := range listed {
		// The references begin with the outline's paths, in order. "Dieser Plan ersetzt" is no passive.
		if ref := &p.Refs[len(p.Doc.Outline.PathsIn(source.Span{End: path.Whole.Start}))]; role != plan.Replacement || ref.Role != plan.Replaced {
			ref.Role = role
		}
	}
	return true
}

// startsAnotherClause reports whether the words before a path turn to something else, as in "Part of
// this moved to" and "Depends on Redis, as in".
func startsAnotherClause(before []string) bool {
	for i, word := range before {
		switch word {
		case "that", "which":
			return false
		case "also", "like", "is", "are", "was", "were", "will", "moved", "moves", "deferred", "lives":
			return true
		case "as":
			if i+1 < len(before) && before[i+1] == "in" {
				return true
			}
		}
	}
	return false
}

// isWhole tells "the old billing plan in" from "section 3 of" and "the parser in".
func isWhole(before []string) bool {
	if slices.Contains(before, "of") || hasAny(before, wordsForAPart) {
		return false
	}
	return addNothing(before) || hasAny(before, documentWords) || len(before) <= 3 && !slices.Contains(before, "in")
}

// isAsideOfMention reports whether the text after a path takes the relation back: "(as a template)".
func isAsideOfMention(after string) bool {
	aside, opened := strings.CutPrefix(after, "(")
	aside, _, closed := strings.Cut(aside, ")")
	words := wordsOf(aside)
	return opened && closed && len(words) <= 4 && marksMention(words) && !hasAny(words, []string{"not", "no"})
}
