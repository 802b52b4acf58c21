package status

import (
	"slices"
	"strconv"
	"strings"
)

var (
	// Straight after "done", these turn it into something else, as in "done when".
	qualifiers = []string{"when", "means", "if", "once", "rewrite", "through", "up to", "so far"}
	// Straight after it and before a number, these say that only a piece is done.
	pieces = []string{"phase", "phases", "step", "steps", "task", "tasks", "part", "parts", "stage", "wave"}
	// Anywhere after it, these say that work is left.
	reservations = []string{"partial", "partially", "partly", "mostly", "except", "remaining", "reopened", "in progress", "not started"}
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
		slices.ContainsFunc(pieces, opensWith) && len(words) > 1 && words[1][0] <= '9' ||
		slices.ContainsFunc(reservations, func(phrase string) bool { return strings.Contains(spaced, " "+phrase+" ") })
}

// isShortOfAll reports whether words open with a share such as "2 of 7", "3/10" or "80%".
func isShortOfAll(words []string) bool {
	part, whole, _ := strings.Cut(strings.Replace(words[0], "%", "/100", 1), "/")
	if len(words) > 2 && words[1] == "of" {
		whole = words[2]
	}
	done, partErr := strconv.Atoi(part)
	total, wholeErr := strconv.Atoi(whole)
	return partErr == nil && wholeErr == nil && done < total
}
