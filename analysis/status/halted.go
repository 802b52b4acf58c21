package status

import (
	"slices"
	"strings"
)

var (
	// droppingTerms stop the work for good.
	droppingTerms = []string{
		"abandoned", "cancelled", "canceled", "rejected", "dropped", "withdrawn", "won't do", "wont do", "wontfix", "won't fix",
		"废弃", "已废弃", "已放弃", "已取消", "中止", "却下", "취소",
	}
	// After any other word such a term may be a verb, as in "Dropped support for XML".
	afterDropping = []string{"", "in", "on", "as", "by", "for", "because", "due", "after", "since"}

	haltingTerms = append([]string{
		"blocked", "paused", "on hold", "deferred", "postponed", "stalled", "parked", "shelved", "reverted", "rolled back",
		"obsolete", "deprecated", "declined", "discarded", "scrapped", "descoped", "suspended", "stopped", "aborted",
		"not doing", "not planned", "not pursued", "not needed", "no longer needed", "will not do", "won't implement",
	}, droppingTerms...)
	// These are in scripts that put no spaces between words.
	haltingTermsUnspaced = []string{"暂停", "搁置", "废弃", "放弃", "取消", "阻塞", "保留", "中止", "却下", "보류", "취소"}
)

// Halted reports whether a status phrase says that some of the work was stopped, as in "Blocked on review".
func Halted(value string) bool {
	value = latest(value)
	words := " " + strings.Join(strings.FieldsFunc(strings.ReplaceAll(normalize(value), "’", "'"), func(r rune) bool { return r != '\'' && !isWordPart(r) }), " ") + " "
	says := func(term string) bool {
		before, _, found := strings.Cut(words, " "+term+" ")
		return found && !strings.HasSuffix(before, " not") && !strings.HasSuffix(before, " no longer")
	}
	return slices.ContainsFunc(haltingTerms, says) ||
		slices.ContainsFunc(haltingTermsUnspaced, func(term string) bool { return strings.Contains(value, term) })
}

// Dropped reports whether a status phrase says that the whole plan was given up, as in "Cancelled in favour of the queue".
func Dropped(value string) bool {
	value = strings.TrimLeftFunc(normalize(latest(value)), func(r rune) bool { return !isWordPart(r) })
	return Said(value) != Complete && slices.ContainsFunc(droppingTerms, func(term string) bool {
		rest, found := strings.CutPrefix(value, term)
		next, _, _ := strings.Cut(firstWords(strings.TrimPrefix(rest, " ")), " ")
		return found && slices.Contains(afterDropping, next)
	})
}
