// Package near finds the words that someone most likely meant.
package near

import (
	"cmp"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

const (
	leastSimilarity = 0.6
	shortlist       = 64 // edit distance is too slow to run on ten thousand ids
)

type scored[W ~string] struct {
	word  W
	score float64
}

// Words returns at most limit of the choices that resemble the written word, nearest first.
func Words[W ~string](written string, choices []W, limit int) []W {
	written = strings.ToLower(written)
	var ranked []scored[W]
	for _, choice := range sharingMostPairs(written, choices) {
		if score := similarity(written, strings.ToLower(string(choice))); score >= leastSimilarity {
			ranked = append(ranked, scored[W]{choice, score})
		}
	}
	slices.SortFunc(ranked, byScore)
	words := slices.Compact(wordsOf(ranked))
	return words[:min(limit, len(words))]
}

func similarity(written, choice string) float64 {
	longer := max(len(written), len(choice), 1)
	if len(written) > 4*len(choice) {
		return 0
	}
	score := 1 - float64(levenshtein.ComputeDistance(written, choice))/float64(longer)
	// The start or end of a long name is a likelier slip than its length suggests.
	if len(written) >= 4 && (strings.HasPrefix(choice, written) || strings.HasSuffix(choice, "-"+written)) {
		return max(score, 0.9)
	}
	return score
}

func sharingMostPairs[W ~string](written string, choices []W) []W {
	if len(choices) <= shortlist {
		return choices
	}
	pair := func(text string, i int) int { return int(text[i]&63)<<6 | int(text[i+1]&63) }
	var inWritten [1 << 12]bool
	for i := range len(written) - 1 {
		inWritten[pair(written, i)] = true
	}
	best := make([]scored[W], 0, shortlist+1)
	for _, choice := range choices {
		shared := 0
		for i := range len(choice) - 1 {
			if inWritten[pair(string(choice), i)] {
				shared++
			}
		}
		candidate := scored[W]{choice, float64(shared) - float64(len(choice))/16}
		if len(best) < shortlist || byScore(candidate, best[shortlist-1]) < 0 {
			at, _ := slices.BinarySearchFunc(best, candidate, byScore)
			best = slices.Insert(best, at, candidate)
			best = best[:min(len(best), shortlist)]
		}
	}
	return wordsOf(best)
}

func byScore[W ~string](a, b scored[W]) int {
	if a.score != b.score {
		return cmp.Compare(b.score, a.score)
	}
	return cmp.Compare(a.word, b.word)
}

func wordsOf[W ~string](ranked []scored[W]) []W {
	words := make([]W, len(ranked))
	for i, s := range ranked {
		words[i] = s.word
	}
	return words
}

// DidYouMean is the end of an error message that names the nearest choice, or "" if none is near.
func DidYouMean[W ~string](written string, choices []W) string {
	if nearest := Words(written, choices, 1); len(nearest) > 0 {
		return "; did you mean '" + string(nearest[0]) + "'?"
	}
	return ""
}
