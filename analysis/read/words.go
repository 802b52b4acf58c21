package read

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"planls/analysis/outline"
)

// eachWord yields the words of a text in lower case, each with its end. "parentPlan" and
// "parent_plan" are two.
func eachWord(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		start, lower := -1, false
		for i, r := range text {
			inWord := unicode.IsLetter(r) || unicode.IsDigit(r)
			if start >= 0 && (!inWord || lower && unicode.IsUpper(r)) {
				if !yield(strings.ToLower(text[start:i]), i) {
					return
				}
				start = -1
			}
			if lower = unicode.IsLower(r); inWord && start < 0 {
				start = i
			}
		}
		if start >= 0 {
			yield(strings.ToLower(text[start:]), len(text))
		}
	}
}

func splitWords(text string) (words []string) {
	for word := range eachWord(text) {
		words = append(words, word)
	}
	return words
}

// nextWord is the first word from an offset on, and its end.
func nextWord(text string, from int) (string, int) {
	for word, end := range eachWord(text[from:]) {
		return word, from + end
	}
	return "", from
}

func isNext(text string, from int, words []string) bool {
	next, _ := nextWord(text, from)
	return slices.Contains(words, next)
}

func hasAny(words, wanted []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
}

func isNumber(word string) bool { return word != "" && '0' <= word[0] && word[0] <= '9' }

var wordsForNone = []string{"-", "--", "none", "false", "if", "keine", "无", "なし", "없음", "n/a", "na", "no", "not", "nothing", "nil", "null", "tbd"}

var wordsForAPart = []string{"part", "parts", "partly", "partially", "section", "sections", "phase", "phases", "step", "steps", "only"}

// IsNone reports whether a lower-case word only says that there is nothing, wherever it stands.
func IsNone(word string) bool {
	return slices.Contains([]string{"", "-", "--", "—", "none", "nothing", "n/a", "无", "なし", "없음"}, word)
}

// saysNone reports whether a field was left blank, as templates leave "Superseded by: N/A".
func saysNone(value string) bool {
	value = strings.TrimLeftFunc(value, func(r rune) bool { return r != '<' && outline.IsDecoration(r) })
	words := wordsOf(value)
	unfilled := strings.HasPrefix(value, "<") || strings.HasPrefix(value, "{") ||
		strings.HasPrefix(value, "[") && strings.Contains(value, " ") && strings.HasSuffix(value, "]")
	return unfilled || len(words) == 0 || slices.Contains(wordsForNone, words[0])
}

func wordsOf(text string) []string {
	const enough = 200
	return strings.FieldsFunc(strings.ToLower(text[:min(len(text), enough)]), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '/' && r != '-'
	})
}
