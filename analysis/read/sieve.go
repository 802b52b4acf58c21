package read

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A sieve tells quickly that a text has none of some words, by the first letters of each. Nearly
// every line of a plan fails it, and is spared being split into words.
type sieve [1 << 13]bool

func newSieve(words ...string) *sieve {
	s := new(sieve)
	for _, word := range words {
		s[sieveHash(word)] = true
	}
	return s
}

func inWord(c byte) bool { return c >= utf8.RuneSelf || 'a' <= c|0x20 && c|0x20 <= 'z' }

// sieveHash ignores letter case, and all after the fourth byte of the word that a text opens with.
func sieveHash(text string) (hash uint32) {
	for i := 0; i < min(len(text), 4) && inWord(text[i]); i++ {
		hash = hash<<8 | uint32(text[i]|0x20)
	}
	return hash * 2654435761 >> 19
}

// mayOpen reports whether a text's first word may be one of the sieve's.
func (s *sieve) mayOpen(text string) bool {
	return s[sieveHash(strings.TrimLeftFunc(text, func(r rune) bool { return !unicode.IsLetter(r) }))]
}

// mayHold is also true of any text in a script that has no spaces.
func (s *sieve) mayHold(text string) bool {
	for i := range len(text) {
		c := text[i]
		switch {
		case 0xE3 <= c && c <= 0xED: // kana, Han and Hangul
			return true
		case !inWord(c) || c > 0xC5 || utf8.RuneSelf <= c && c < 0xC3: // of other characters, only Latin letters open a word
		case i == 0 || !inWord(text[i-1]) || text[i-1] >= utf8.RuneSelf || c <= 'Z' && text[i-1] >= 'a':
			if s[sieveHash(text[i:])] {
				return true
			}
		}
	}
	return false
}

var (
	relationSieve = func() *sieve {
		words := append(slices.Collect(maps.Keys(verbs)), "source", "plan", "sub")
		for _, noun := range nouns {
			words = append(words, noun.words...)
		}
		return newSieve(words...)
	}()
	statusSieve    = newSieve(StatusLabels...)
	referenceSieve = newSieve(referenceHeadings...)
)
