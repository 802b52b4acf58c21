// Package similar finds the plans that are plainly about the same thing as a new one, by the words
// of their titles and the source files that they name. It is asked unprompted, so it would sooner
// miss a plan than name a wrong one.
//
// Words and files are compared alike, by a cosine in which each counts for less the more plans
// have it: two plans that both change main.go have little in common if ten others do too.
package similar

import (
	"cmp"
	"math"
	"slices"
)

// A Subject is what one plan is about.
type Subject struct {
	Words []string // see [Words]
	Files []string // see [Files]
}

// A Match is another plan on the same subject.
type Match struct {
	Index int      // its place among the others
	Files []string // those that both name, the most telling first
	score float64
}

// Best lists the strong matches, the best first.
func Best(mine Subject, others []Subject) (matches []Match) {
	words, files := counts{}, counts{}
	for _, other := range others {
		words.add(other.Words)
		files.add(other.Files)
	}
	for i, other := range others {
		byTitle, sharedWords := words.compare(mine.Words, other.Words)
		byFiles, sharedFiles := files.compare(mine.Files, other.Files)
		sameTitle := len(mine.Words) >= 2 && (len(sharedWords) >= 2 && byTitle >= 0.65 || byTitle >= 0.8)
		rare := len(sharedFiles) >= 2 && files[sharedFiles[1]] <= few
		sameFiles := rare && (len(sharedFiles) >= 3 && byFiles >= 0.7 || byFiles >= 0.95)
		both := min(byTitle, byFiles) >= 0.2 && byTitle+byFiles >= 0.7 && (len(sharedWords)+len(sharedFiles) >= 3 || byTitle >= 0.4 && byFiles >= 0.7)
		if sameTitle || sameFiles || both {
			matches = append(matches, Match{i, sharedFiles, byTitle + byFiles})
		}
	}
	slices.SortStableFunc(matches, func(a, b Match) int { return cmp.Compare(b.score, a.score) })
	return matches
}

// counts says how many plans have each term.
type counts map[string]int

func (c counts) add(terms []string) {
	for _, term := range terms {
		c[term]++
	}
}

// few is how many plans one piece of work may leave: a design, a plan and a follow-up.
const few = 3

func (c counts) weight(term string) float64 { return few / float64(max(few, c[term])) }

// compare gives the likeness of two sorted lists, from 0 to 1, and the terms in both that are not commonplace.
func (c counts) compare(a, b []string) (likeness float64, shared []string) {
	const commonplace = 0.2
	var ofA, ofB float64
	for _, term := range a {
		ofA += c.weight(term)
		if _, both := slices.BinarySearch(b, term); both && c.weight(term) > commonplace {
			likeness, shared = likeness+c.weight(term), append(shared, term)
		}
	}
	if shared == nil {
		return 0, nil
	}
	for _, term := range b {
		ofB += c.weight(term)
	}
	slices.SortStableFunc(shared, func(x, y string) int { return c[x] - c[y] })
	return likeness / math.Sqrt(ofA*ofB), shared
}
