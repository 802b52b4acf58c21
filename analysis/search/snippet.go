package search

import (
	"strings"
	"unicode/utf8"

	"planls/analysis/inline"
	"planls/analysis/source"
)

// A Snippet is the line of a plan that best answers a query.
type Snippet struct {
	Path string
	Line int    // from 0
	Text string // printable, and cut to the part that has the words
}

// Snippet picks the first of the lines that have most of the words, and prefers any to the title, which
// is shown already. It finds none if the words are only in the id or the tags.
func (q *Query) Snippet(s *Subject) (snippet Snippet, found bool) {
	q.compose(s)
	var best struct {
		worth float64
		text  int
		line  source.Span
	}
	for i, t := range s.Texts {
		for _, w := range q.words {
			for line := range w.lines(t.Text) {
				worth := q.worthOf(line.In(t.Text), s.Title)
				if worth > best.worth || worth == best.worth && i == best.text && line.Start < best.line.Start {
					best.worth, best.text, best.line = worth, i, line
				}
			}
		}
	}
	if best.worth == 0 {
		return Snippet{}, false
	}
	t := s.Texts[best.text]
	return Snippet{t.Path, t.Line + strings.Count(t.Text[:best.line.Start], "\n"), q.excerpt(best.line.In(t.Text))}, true
}

func (q *Query) worthOf(line, title string) (worth float64) {
	for _, w := range q.words {
		if fit := w.bestFit(line); fit > 0 {
			worth += fit * (1 - w.bestFit(title)/10) // a word that the title lacks is what needs showing
		}
	}
	if strings.Trim(line, "# \r") == title {
		return worth * 0.9
	} else if len(q.words) > 1 && q.phrase.isIn(line) {
		return worth + 0.1
	}
	return worth
}

// excerpt drops a line's Markdown, unless that is what was asked for, and starts shortly before the first word.
func (q *Query) excerpt(line string) string {
	const longest, lead, longestParsed = 160, 24, 4 << 10
	if len(line) <= longestParsed {
		if plain := inline.Plain(strings.TrimLeft(strings.TrimPrefix(line, "\ufeff"), "#>-+| \t")); q.countIn(plain) == q.countIn(line) {
			line = plain
		}
	}
	line = strings.Join(strings.Fields(source.Printable(line)), " ")
	if places := q.Places(line); len(places) > 0 && places[0].Start > 2*lead {
		start := places[0].Start - lead
		start += strings.IndexByte(line[start:places[0].Start], ' ') + 1
		for !utf8.RuneStart(line[start]) {
			start++
		}
		line = "…" + line[start:]
	}
	return strings.Clone(source.Clip(line, longest))
}
