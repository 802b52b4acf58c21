package status

import (
	"slices"
	"strings"
)

var haltingTerms = []string{
	"blocked", "paused", "on hold", "deferred", "postponed", "stalled", "parked", "shelved", "abandoned", "cancelled", "canceled",
	"rejected", "dropped", "withdrawn", "reverted", "rolled back", "won't do", "wont do", "wontfix", "won't fix",
	"obsolete", "deprecated", "declined", "discarded", "scrapped", "descoped", "suspended", "stopped", "aborted",
	"not doing", "not planned", "not pursued", "not needed", "no longer needed", "will not do", "won't implement",
}

// haltingTermsUnspaced are in scripts that put no spaces between words.
var haltingTermsUnspaced = []string{"暂停", "搁置", "废弃", "放弃", "取消", "阻塞", "保留", "中止", "却下", "보류", "취소"}

// Halted reports whether a status phrase says that some of the work was stopped, as in "Blocked on review".
func Halted(value string) bool {
	words := " " + strings.Join(strings.FieldsFunc(strings.ReplaceAll(normalize(value), "’", "'"), func(r rune) bool { return r != '\'' && !isWordPart(r) }), " ") + " "
	says := func(term string) bool {
		before, _, found := strings.Cut(words, " "+term+" ")
		return found && !strings.HasSuffix(before, " not") && !strings.HasSuffix(before, " no longer")
	}
	return slices.ContainsFunc(haltingTerms, says) ||
		slices.ContainsFunc(haltingTermsUnspaced, func(term string) bool { return strings.Contains(value, term) })
}
