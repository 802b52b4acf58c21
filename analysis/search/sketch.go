package search

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A Sketch is a Bloom filter of the runs of three bytes in a plan's files, at a sixteenth of their size.
// It tells of most plans that they lack a word, without a read. It never rules out one that has it.
type Sketch []byte

// NewSketch takes the texts of one plan.
func NewSketch(texts []string) Sketch {
	const shrink, least = 16, 32
	size := 0
	for _, text := range texts {
		// These two are cases of k and s, and would need runs of their own.
		if strings.Contains(text, "\u212a") || strings.Contains(text, "ſ") {
			return Sketch{0xff}
		}
		size += len(text)
	}
	s := make(Sketch, least+size/shrink)
	for _, text := range texts {
		var last run
		for i := range len(text) {
			last = last.then(text[i])
			at, bit := s.place(last)
			s[at] |= bit
		}
	}
	return s
}

// A run is three bytes, without the bit that tells an ASCII letter's case.
type run uint32

func (r run) then(c byte) run { return (r<<8 | run(c|0x20)) & 0xffffff }

func (s Sketch) place(r run) (at int, bit byte) {
	hash := uint32(r) * 0x9e3779b1
	index := uint64(hash) * uint64(8*len(s)) >> 32
	return int(index / 8), 1 << (index % 8)
}

// runsOf lists those that a text must have to have a word, in whatever case or normal form.
func runsOf(text string) (runs []run) {
	varies := func(r rune) bool {
		return r >= utf8.RuneSelf && (unicode.SimpleFold(r) != r || r == utf8.RuneError || !norm.NFD.IsNormalString(string(r)))
	}
	for _, part := range strings.FieldsFunc(text, varies) {
		var last run
		for i := range len(part) {
			if last = last.then(part[i]); i >= 2 {
				runs = append(runs, last)
			}
		}
	}
	return runs
}

func (s Sketch) mayHave(w word) bool {
	return !slices.ContainsFunc(w.runs, func(r run) bool {
		at, bit := s.place(r)
		return s[at]&bit == 0
	})
}

// MayMatch reports whether a plan is worth reading. The subject needs no texts.
func (q *Query) MayMatch(s *Subject, sketch Sketch) bool {
	q.compose(s)
	return !slices.ContainsFunc(q.words, func(w word) bool { return !sketch.mayHave(w) && !w.isIn(s.Title) && !w.isIn(s.Names) })
}

// MayMatch reports whether a plan is worth reading.
func (p *Pattern) MayMatch(title string, sketch Sketch) bool {
	return p.hasItsNeeds(func(w word) bool { return sketch.mayHave(w) || w.isIn(title) || strings.Contains(w.head+w.tail, "\n") })
}
