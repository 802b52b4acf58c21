package status

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"planls/analysis/source"
)

// scan gives the sense of each term of a value in turn. A word that it does not know has none.
func scan(value string) []sense {
	var terms []sense
	for rest := normalize(value); rest != ""; {
		var term sense
		switch r, size := utf8.DecodeRuneInString(rest); {
		case r == ' ':
			rest = rest[size:]
			continue
		case '0' <= r && r <= '9':
			term, rest = cutNumber(rest)
		case isWordPart(r):
			if term, rest = cutTerm(rest); term.has(suffix) && (len(terms) == 0 || !terms[len(terms)-1].has(work)) {
				term = 0
			}
		case r == '|' || r == '/':
			term, rest = stop|choice, rest[size:]
		case strings.ContainsRune("?？❌⬜☐🔲", r):
			term, rest = reserved, rest[size:]
		case r == '&' || r == '+':
			term, rest = filler, rest[size:]
		default:
			term, rest = stop, rest[size:]
		}
		terms = append(terms, term)
	}
	return terms
}

// punctuation gives dashes and arrows one spelling each.
var punctuation = strings.NewReplacer(" -- ", ";", " - ", ";", "-->", "→", "->", "→", "=>", "→", "⇒", "→", "⟶", "→", "➡", "→", "➜", "→")

func normalize(value string) string {
	const enough = 300
	value = value[:min(len(value), enough)]
	for strings.Contains(value, "~~") { // what is struck out no longer holds
		before, rest, _ := strings.Cut(value, "~~")
		_, after, _ := strings.Cut(rest, "~~")
		value = before + after
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r == '-', r == '_', unicode.IsSpace(r):
			return ' '
		case r == '*', r == '`':
			return -1
		case '！' <= r && r <= '～': // full-width forms
			r -= '！' - '!'
		}
		return unicode.ToLower(r)
	}, punctuation.Replace(value))
}

var markWords = strings.NewReplacer(
	"✅", "done ", "✔", "done ", "✓", "done ", "☑", "done ", "🔄", "wip ", "🚧", "wip ",
	"⬜", "todo ", "☐", "todo ", "🔲", "todo ", "⏳", "todo ", "⚠", "but ",
)

// marksAsWords spells out the marks of a value that has no words. Beside any, as in "✅ Approved",
// a mark is only decoration, and "✅✅⬜" is a progress bar.
func marksAsWords(value string) string {
	if strings.ContainsFunc(value, unicode.IsLetter) {
		return value
	}
	words := markWords.Replace(value)
	if strings.Contains(words, "todo") && (strings.Contains(words, "done") || strings.Contains(words, "wip")) {
		return value
	}
	return words
}

// cutTerm takes the longest known term off a text, or else its first word.
func cutTerm(text string) (term sense, rest string) {
	const longest = 24 // bytes
	end, previous := 0, ' '
	for i, r := range text + " " {
		if i > longest && end > 0 {
			break
		}
		if isWordPart(previous) && (!isWordPart(r) || isCJK(previous) || isCJK(r)) {
			if known := senses()[text[:i]]; known != 0 || end == 0 {
				term, end = known, i
			}
		}
		previous = r
	}
	if word := text[:end]; term == 0 && strings.ContainsAny(word, "0123456789") {
		if term = number; word[0] == 'm' || word[0] == 'p' {
			term |= part // M2, P1, phase3
		}
	}
	return term, text[end:]
}

// cutNumber takes a number, a date or a share off a text.
func cutNumber(text string) (term sense, rest string) {
	rest = strings.TrimLeft(text, "0123456789./–~年月日")
	written := strings.TrimRight(text[:len(text)-len(rest)], "./–~")
	rest = text[len(written):]
	count, total, slashed := strings.Cut(written, "/")
	if slashed {
		term = fraction
	} else if after, ok := strings.CutPrefix(strings.TrimLeft(rest, " "), "%"); ok {
		total, rest = "100", after
	}
	for _, of := range [...]string{" of ", " out of ", " von ", " de ", " sur ", " / "} {
		if after, ok := strings.CutPrefix(rest, of); ok && total == "" {
			if beyond := strings.TrimLeft(after, "0123456789"); beyond != after {
				total, rest = after[:len(after)-len(beyond)], beyond
			}
		}
	}
	n, countErr := strconv.ParseFloat(count, 64)
	all, totalErr := strconv.ParseFloat(total, 64)
	switch {
	case countErr != nil || totalErr != nil || n > all:
		return number, strings.TrimLeft(rest, "abcdefghijklmnopqrstuvwxyz") // 2b, 3rd
	case n == 0:
		return term | none, rest
	case n < all:
		return term | some, rest
	}
	return term | whole | number, rest
}

func isWordPart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// isCJK adds Korean, whose endings join their words, to the scripts that have no spaces.
func isCJK(r rune) bool { return source.IsUnspaced(r) || unicode.Is(unicode.Hangul, r) }
