package search

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// A Subject is what is searched of one plan.
type Subject struct {
	Title string
	Names string // its id and tags
	Texts []Text
}

// A Text is a stretch of one of a plan's files.
type Text struct {
	Path string
	Line int // that it starts on, from 0
	Text string
}

// Add takes in a file whose header ends at an offset. The block that planls keeps there is left
// out, or "project" and "status" would find every plan.
func (s *Subject) Add(path, text string, headerEnd int) {
	text = source.WithoutLoneCR(text)
	header := text[:min(headerEnd, len(text))]
	before, block, found := strings.Cut(header, "\n"+plan.Block+":")
	if !found {
		s.Texts = append(s.Texts, Text{path, 0, text})
		return
	}
	after := source.NextLine(header, len(header)-len(block))
	for after < len(header) && strings.IndexByte(" \t\r\n", header[after]) >= 0 {
		after = source.NextLine(header, after)
	}
	s.Texts = append(s.Texts, Text{path, 0, before}, Text{path, strings.Count(header[:after], "\n"), text[after:]})
}

// compose joins the letters of a subject to their accents, if the query could tell.
func (q *Query) compose(s *Subject) {
	if q.accented {
		s.Title, s.Names = norm.NFC.String(s.Title), norm.NFC.String(s.Names)
		for i := range s.Texts {
			s.Texts[i].Text = norm.NFC.String(s.Texts[i].Text)
		}
	}
}

// What a word is worth in each place. No number of mentions is worth as much as the title.
const (
	inTitle       = 6.0
	inNames       = 3.0
	inBody        = 3.0
	phraseInTitle = 4.0
	phraseInBody  = 2.0
	inOneLine     = 1.0
)

// enough is how many places of a word are looked at in a text. More would hardly change the score.
const enough = 24

// Score says how well a plan answers the query. It is 0 if a word is missing.
func (q *Query) Score(s *Subject) (score float64) {
	q.compose(s)
	for _, w := range q.words {
		worth := inTitle*w.bestFit(s.Title) + inNames*w.bestFit(s.Names) + inBody*w.density(s.Texts)
		if worth == 0 {
			return 0
		}
		score += worth
	}
	if len(q.words) > 1 {
		score += q.closeness(s)
	}
	if strings.EqualFold(s.Title, q.phrase.head+q.phrase.tail) {
		score += inTitle
	}
	return score
}

// IsNamedIn reports whether a plan has any of the words in its title, id or tags.
func (q *Query) IsNamedIn(s *Subject) bool {
	q.compose(s)
	return q.countIn(s.Title)+q.countIn(s.Names) > 0
}

// Ceiling is more than any plan scores without a word in its title, id or tags.
func (q *Query) Ceiling() float64 {
	if len(q.words) == 1 {
		return inBody
	}
	return inBody*float64(len(q.words)) + phraseInBody
}

// fit prefers "log" to "logging", and both to "catalog". A capital starts a word, as in "auditLog".
func fit(text string, place source.Span) float64 {
	joined := func(at int) bool {
		isCapital := func(c byte) bool { return 'A' <= c && c <= 'Z' }
		return at > 0 && at < len(text) && source.IsAlphanumeric(text[at-1]) && source.IsAlphanumeric(text[at]) &&
			(isCapital(text[at-1]) || !isCapital(text[at]))
	}
	switch {
	case joined(place.Start):
		return 0.1
	case joined(place.End):
		return 0.8
	}
	return 1
}

func (w word) bestFit(text string) (best float64) {
	for place := range w.places(text) {
		best = max(best, fit(text, place))
	}
	return best
}

// density grows towards 1 with the mentions of a word, more slowly in a long plan, as in BM25.
func (w word) density(texts []Text) float64 {
	const usualBytes = 8 << 10
	var mentions, size float64
	for _, t := range texts {
		seen := 0
		for place := range w.places(t.Text) {
			mentions += fit(t.Text, place)
			if seen++; seen == enough {
				break
			}
		}
		size += float64(len(t.Text))
	}
	return mentions / (mentions + 1 + size/usualBytes)
}

// closeness is the worth of the words standing together.
func (q *Query) closeness(s *Subject) (best float64) {
	if q.phrase.isIn(s.Title) {
		return phraseInTitle
	}
	for _, t := range s.Texts {
		if q.phrase.isIn(t.Text) {
			return phraseInBody
		}
		seen := 0
		for line := range q.words[0].lines(t.Text) {
			if seen++; seen > enough || best > 0 {
				break
			}
			if q.countIn(line.In(t.Text)) == len(q.words) {
				best = inOneLine
			}
		}
	}
	return best
}
