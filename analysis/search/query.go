package search

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"planls/analysis/source"
)

// MaxQuery is the most characters that a query may have.
const MaxQuery = 500

// ErrEmpty is the error for a query with nothing to look for.
var ErrEmpty = errors.New("there are no words to search for")

// A Query is words that must all occur, in any order.
type Query struct {
	words    []word
	phrase   word // all of them, as they were typed
	accented bool // it has a letter, such as é or グ, that a text may hold in two parts
}

// Parse splits a query into its [Words].
func Parse(query string) (*Query, error) {
	if utf8.RuneCountInString(query) > MaxQuery {
		return nil, fmt.Errorf("the query is past the limit of %d characters", MaxQuery)
	}
	query = norm.NFC.String(query)
	words := Words(query)
	if len(words) == 0 {
		return nil, ErrEmpty
	}
	q := &Query{phrase: newWord(strings.Join(words, " ")), accented: !norm.NFD.IsNormalString(query)}
	for _, text := range words {
		q.words = append(q.words, newWord(text))
	}
	return q, nil
}

// Words splits a query at spaces and commas, and where Chinese or Japanese meets another script, since
// authors differ on a space there: `OAuth認証 "rate limit"` gives OAuth, 認証 and rate limit.
func Words(query string) (words []string) {
	for i, part := range strings.Split(source.Printable(query), `"`) {
		if quoted := i%2 == 1; quoted {
			words = append(words, strings.TrimSpace(part))
			continue
		}
		for _, field := range strings.FieldsFunc(part, separates) {
			start, before := 0, false
			for at, r := range field {
				if at > 0 && source.IsUnspaced(r) != before {
					words, start = append(words, field[start:at]), at
				}
				before = source.IsUnspaced(r)
			}
			words = append(words, field[start:])
		}
	}
	return slices.DeleteFunc(words, func(text string) bool { return text == "" })
}

func separates(r rune) bool {
	return unicode.IsSpace(r) || strings.ContainsRune(",，、。？！；「」", r)
}

// Places lists where a short text has the words, in order and without overlaps.
func (q *Query) Places(text string) (places []source.Span) {
	var all []source.Span
	for _, w := range q.words {
		all = slices.AppendSeq(all, w.places(text))
	}
	slices.SortFunc(all, func(a, b source.Span) int { return a.Start - b.Start })
	for _, place := range all {
		if last := len(places) - 1; last >= 0 && places[last].Touches(place) {
			places[last].End = max(places[last].End, place.End)
		} else {
			places = append(places, place)
		}
	}
	return places
}

// countIn is how many of the words a text has.
func (q *Query) countIn(text string) (count int) {
	for _, w := range q.words {
		if w.isIn(text) {
			count++
		}
	}
	return count
}
