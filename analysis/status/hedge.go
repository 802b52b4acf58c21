package status

import (
	"slices"
	"strconv"
	"strings"
)

var (
	// Straight after "done", these turn it into something else, as in "done when".
	qualifiers = []string{"when", "means", "if", "once", "rewrite", "through", "up to", "so far"}
	// As its next word and before a number, these say that only a piece is done.
	pieces = []string{"phase", "phases", "step", "steps", "task", "tasks", "part", "parts", "stage", "wave"}
	// Anywhere after it, these say that work is left.
	reservations = []string{
		"partial", "partially", "partly", "in part", "mostly", "only", "except", "remaining", "reopened", "pending", "in progress",
		"not started", "to do", "next", "teilweise", "bis", "parcialmente", "partiellement",
	}
	// These do the same in scripts that put no spaces between words.
	unspacedReservations = []string{"进行中", "進行中", "部分", "一部", "阶段", "剩余", "일부"}
)

// isHedged reports whether the words after a claim to be complete take it back.
func isHedged(rest string) bool {
	words := strings.FieldsFunc(rest, func(r rune) bool { return !isWordPart(r) && r != '/' && r != '%' })
	if len(words) == 0 {
		return false
	}
	opensWith := func(phrase string) bool {
		_, ok := cutWord(strings.TrimLeft(rest, " "), phrase)
		return ok
	}
	spaced := " " + strings.Join(words, " ") + " "
	return slices.ContainsFunc(qualifiers, opensWith) || isShortOfAll(words) ||
		slices.Contains(pieces, words[0]) && len(words) > 1 && words[1][0] <= '9' ||
		slices.ContainsFunc(reservations, func(phrase string) bool { return strings.Contains(spaced, " "+phrase+" ") }) ||
		slices.ContainsFunc(unspacedReservations, func(phrase string) bool { return strings.Contains(rest, phrase) })
}

// isShortOfAll reports whether words open with a share such as "2 of 7", "3/10" or "80%".
func isShortOfAll(words []string) bool {
	part, whole, _ := strings.Cut(strings.Replace(words[0], "%", "/100", 1), "/")
	if len(words) > 2 && (words[1] == "of" || words[1] == "von" || words[1] == "de") {
		whole = words[2]
	}
	done, partErr := strconv.Atoi(part)
	total, wholeErr := strconv.Atoi(whole)
	return partErr == nil && wholeErr == nil && done < total
}
