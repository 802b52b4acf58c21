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

func readRefs(p *plan.Parsed) {
	o := p.Doc.Outline
	addPaths(p, p.Doc)
	readKeys(p)
	readLabels(p)
	readParts(p)
	if p.Agent {
		preamble := slices.SortedFunc(o.Prose(o.Above(1)), func(a, b source.Span) int { return a.Start - b.Start })
		var text strings.Builder
		for _, piece := range preamble {
			text.WriteString(o.In(piece) + "\n")
		}
		p.Mentions = naming.Mentions(text.String())
	}
	addWords(p, p.Doc)
}

func addPaths(p *plan.Parsed, doc *plan.Document) {
	for _, path := range doc.Outline.Paths {
		p.Refs = append(p.Refs, plan.Ref{Target: strings.Clone(path.Target), At: doc.Locate(path.Span), Link: path.Link})
	}
}

// addMarkedNames takes the names within a span that neither a path nor an id in prose would give:
// a [[wiki link]], and one in backticks with spaces or accents.
func addMarkedNames(p *plan.Parsed, doc *plan.Document, within source.Span, mark string) {
	for len(p.Refs) < outline.MaxPaths {
		n := strings.Index(within.In(doc.Text), mark)
		if n < 0 {
			return
		}
		within.Start += n
		name, ok := markedName(doc.Text, within)
		if !ok {
			within.Start++
			continue
		}
		written := name.In(doc.Text)
		isID := mark == "[[" || strings.Contains(written, "-") && !strings.Contains(written, " ") && utf8.RuneCountInString(written) < len(written)
		if isPath := naming.IsMarkdown(written); isPath && isUnusual(written) || !isPath && isID {
			p.Refs = append(p.Refs, plan.Ref{Target: strings.Clone(written), At: doc.Locate(name)})
		}
		within.Start = min(name.End+1, within.End)
	}
}

// markedName finds the name in the backticks or the wiki link that a span opens with.
func markedName(text string, s source.Span) (source.Span, bool) {
	const longest = 255
	written := text[s.Start:min(s.End, s.Start+longest)]
	if rest, ok := strings.CutPrefix(written, "`"); ok {
		n := strings.IndexByte(rest, '`')
		return source.Span{Start: s.Start + 1, End: s.Start + 1 + n}, n > 0
	}
	rest, ok := strings.CutPrefix(written, "[[")
	if !ok {
		return s, false
	}
	n := strings.IndexAny(rest+"|", "]|#[\\")
	return source.Span{Start: s.Start + 2, End: s.Start + 2 + n}.Trim(text), strings.TrimSpace(rest[:n]) != "" && !strings.HasPrefix(rest[n:], "[")
}

// isUnusual reports whether a text could be a file's name that the outline would not take for one path.
func isUnusual(name string) bool {
	return !outline.IsPath(name) && !strings.ContainsAny(name, "*<>{}$|=\"`[\r\n")
}

func addWords(p *plan.Parsed, doc *plan.Document) {
	o, words := doc.Outline, append(make(plan.Words, 0, 128), p.Words...)
	hasWikiLinks := strings.Contains(o.Text, "[[")
	for piece := range o.Prose(source.Span{End: len(o.Text)}) {
		addMarkedNames(p, doc, piece, "`")
		if hasWikiLinks {
			addMarkedNames(p, doc, piece, "[[")
		}
		for word, isFile := range naming.InText(o.Text, piece) {
			if !isFile {
				words = append(words, uint16(plan.KeyOf(o.In(word))))
			}
		}
	}
	slices.Sort(words)
	p.Words = slices.Clone(slices.Compact(words))
}
