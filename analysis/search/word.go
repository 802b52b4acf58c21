// Package search finds words and patterns in the text of plans, in any letter case.
//
// Lowering a text, or running a regular expression over it, costs far more than
// reading it, so a word is looked for by its rarest byte and only the places that have it are compared.
// Words match anywhere, which serves identifiers and the scripts without spaces alike.
// Among many plans, a [Sketch] of each spares most of the reading.
package search

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"planls/analysis/source"
)

// A word is a text to look for, split after its rarest character.
type word struct {
	head, tail string
	keys       []byte // the last byte of that character, in each of its cases
	runs       []run
}

// byFrequency lists the commonest characters of plans, the commonest first.
const byFrequency = " etaoinsrlcd\n-up`mh.fg/b*y,v:_w#k()x"

func rarity(r rune) int {
	if i := strings.IndexRune(byFrequency, unicode.ToLower(r)); i >= 0 {
		return i
	}
	return len(byFrequency)
}

// newWord takes valid UTF-8 that is not empty.
func newWord(text string) word {
	rarest := slices.MaxFunc([]rune(text), func(a, b rune) int { return rarity(a) - rarity(b) })
	split := strings.IndexRune(text, rarest) + utf8.RuneLen(rarest)
	w := word{head: text[:split], tail: text[split:], runs: runsOf(text)}
	for r := rarest; w.keys == nil || r != rarest; r = unicode.SimpleFold(r) {
		if encoded := string(r); !slices.Contains(w.keys, encoded[len(encoded)-1]) {
			w.keys = append(w.keys, encoded[len(encoded)-1])
		}
	}
	return w
}

// places yields where a text has the word. They are in order only for each case of its rarest character.
func (w word) places(text string) iter.Seq[source.Span] {
	return func(yield func(source.Span) bool) {
		for _, key := range w.keys {
			for at := 0; ; {
				i := strings.IndexByte(text[at:], key)
				if i < 0 {
					break
				}
				at += i + 1
				if place, found := w.around(text, at); found && !yield(place) {
					return
				}
			}
		}
	}
}

// around compares the word with a text, with the end of its head at an offset.
func (w word) around(text string, at int) (place source.Span, found bool) {
	place = source.At(at)
	for _, want := range w.tail {
		got, size := utf8.DecodeRuneInString(text[place.End:])
		if place.End += size; size == 0 || !sameLetter(got, want) {
			return place, false
		}
	}
	for head := w.head; head != ""; {
		want, wantSize := utf8.DecodeLastRuneInString(head)
		got, size := utf8.DecodeLastRuneInString(text[:place.Start])
		if head, place.Start = head[:len(head)-wantSize], place.Start-size; size == 0 || !sameLetter(got, want) {
			return place, false
		}
	}
	return place, true
}

func sameLetter(a, b rune) bool {
	if a|b < utf8.RuneSelf {
		return a == b || a^b == 'a'^'A' && 'a' <= a|b && a|b <= 'z'
	}
	return a == b || strings.EqualFold(string(a), string(b))
}

func (w word) isIn(text string) bool {
	for range w.places(text) {
		return true
	}
	return false
}

// lineAround is the line that a place starts on, with any carriage return.
func lineAround(text string, place source.Span) source.Span {
	line := source.Span{Start: strings.LastIndexByte(text[:place.Start], '\n') + 1, End: len(text)}
	if i := strings.IndexByte(text[place.End:], '\n'); i >= 0 {
		line.End = place.End + i
	}
	return line
}

// lines yields the lines that have the word. One may come once for each case of its rarest character.
func (w word) lines(text string) iter.Seq[source.Span] {
	return func(yield func(source.Span) bool) {
		var line source.Span
		for place := range w.places(text) {
			if line.Contains(place.Start) {
				continue
			}
			if line = lineAround(text, place); !yield(line) {
				return
			}
		}
	}
}
