package status

import (
	"slices"
	"strings"
)

var (
	droppingTerms = []string{"abandoned", "cancelled", "canceled", "rejected", "dropped", "withdrawn", "won't do", "wont do", "wontfix", "won't fix",
		"废弃", "已废弃", "已放弃", "已取消", "中止", "却下", "취소"}
	// After any other word the term may be a verb, as in "Dropped support for XML".
	afterDropping = []string{"", "in", "on", "as", "by", "for", "because", "due", "after", "since"}
)

// Dropped reports whether a status phrase says that the whole plan was given up, as in "Cancelled in favour of the queue".
func Dropped(value string) bool {
	value = strings.TrimLeftFunc(normalize(value), func(r rune) bool { return !isWordPart(r) })
	return Said(value) != Complete && slices.ContainsFunc(droppingTerms, func(term string) bool {
		rest, found := strings.CutPrefix(value, term)
		next, _, _ := strings.Cut(firstWords(strings.TrimPrefix(rest, " ")), " ")
		return found && slices.Contains(afterDropping, next)
	})
}
