package status

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"planls/analysis/source"
)

// A wording is the words for not started, partial and complete that go together.
type wording [3]string

// wordings are chosen by the word that is being replaced. The first is for any other.
var wordings = []struct {
	wording
	after string
}{
	{wording{"not started", "in progress", "complete"}, ""},
	{wording{"not started", "partial", "complete"}, "partial"},
	{wording{"todo", "in progress", "done"}, "todo done wip backlog"},
	{wording{"todo", "doing", "done"}, "doing"},
	{wording{"to do", "in progress", "done"}, "to-do"},
	{wording{"pending", "in progress", "completed"}, "pending in_progress completed active"},
	{wording{"planned", "in progress", "implemented"}, "planned proposed implemented"},
	{wording{"未着手", "進行中", "完了"}, "未着手 未対応 進行中 実装中 作業中 対応中 計画中 完了 実装完了 実装済み 下書き ドラフト 承認待ち 承認済み"},
	{wording{"geplant", "in Arbeit", "abgeschlossen"}, "geplant entwurf in-arbeit in-bearbeitung in-umsetzung abgeschlossen fertig erledigt umgesetzt"},
}

var (
	chinese = wording{"未开始", "进行中", "已完成"}
	korean  = wording{"미착수", "진행 중", "완료"}
	emoji   = wording{"⬜", "🚧", "✅"}
)

// Reword makes a stated status say another, in the author's own style: "🚧 In progress (see the log)"
// becomes "✅ Complete (see the log)". Text that would contradict it is struck out, and never lost. A
// value that already agrees, or that is no status, stays. A key is one of the frontmatter.
func Reword(value string, to Status, isKey bool) string {
	start := max(0, strings.IndexFunc(value, isWordPart))
	head := firstWords(value[start:])
	before, after := value[:start], value[start+len(head):]
	bare := isBare(head) && strings.IndexAny(strings.TrimLeft(after, " "), "0123456789") != 0
	said := cmp.Or(Shown(value), Said(head))
	if said == to || to == Unknown || said == "" && !Dropped(value) && (!bare || to != Complete && to != Superseded) {
		return value
	}
	if swapped := swapEmoji(value, to); !strings.ContainsFunc(value, isWordPart) && Said(swapped) == to {
		return swapped
	}
	word := wordFor(to, head, isKey)
	// A note on finished work, or one that names a state, speaks of the old status.
	note := scan(after)
	stale := slices.ContainsFunc(note, func(term sense) bool { return term.has(state) || said == Complete && !term.has(stop) })
	for _, shown := range [...]Status{to, Unknown} { // the second has no emoji
		if reworded := swapEmoji(before, shown) + word + swapLastEmoji(after, shown); bare && !stale && Said(reworded) == to {
			return reworded
		}
	}
	old := strings.ReplaceAll(value, "~~", "")
	if strings.Count(old, "**")%2 == 1 { // as in "**Status: phase 1 done**"
		old = strings.TrimSuffix(old, "**")
		return word + " ~~" + old + "~~**"
	}
	return word + " ~~" + old + "~~"
}

// firstWords ends at the first digit or punctuation that is not within a word.
func firstWords(text string) string {
	text, _, _ = strings.Cut(text, " -")
	end := strings.IndexFunc(text+".", func(r rune) bool { return !unicode.IsLetter(r) && !strings.ContainsRune(" -_", r) })
	return strings.TrimRight(text[:end], " -_")
}

// isBare reports whether words name a state and say nothing else.
func isBare(words string) bool {
	terms := scan(words)
	return slices.ContainsFunc(terms, func(term sense) bool { return term.has(state | aside | waiting | ready | partly | negated | reserved) }) &&
		!slices.ContainsFunc(terms, func(term sense) bool { return term == 0 || term.has(link|number|part) })
}

// wordFor names a status in the language, letter case and spacing of the word that it replaces.
func wordFor(to Status, old string, isKey bool) string {
	lower := strings.ToLower(old)
	words, term := wordings[0].wording, strings.ReplaceAll(lower, " ", "-")
	switch {
	case strings.ContainsFunc(old, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }):
		words = korean
	case strings.ContainsFunc(old, source.IsUnspaced):
		words = chinese
	}
	if isKey && (old == "Done" || old == "In Progress") { // a board's columns
		term = "to-do"
	}
	for _, w := range wordings {
		if slices.Contains(strings.Fields(w.after), term) {
			words = w.wording
		}
	}
	word := string(to)
	if to.Rank() >= 0 {
		word = words[to.Rank()]
	}
	switch {
	case strings.Contains(old, "_"), isKey && old == lower && words[0] == "pending":
		word = strings.ReplaceAll(word, " ", "_")
	case strings.Contains(old, "-"), isKey && old == lower && !strings.Contains(old, " ") && !isCJK([]rune(word)[0]):
		word = strings.ReplaceAll(word, " ", "-")
	}
	switch {
	case old == lower && old != "":
		return word
	case old == strings.ToUpper(old) && old != "":
		return strings.ToUpper(word)
	}
	parts := strings.Split(word, " ")
	for i, part := range parts {
		if letters := []rune(part); i == 0 || isKey || strings.Contains(old, " ") && old[1:] != lower[1:] {
			parts[i] = string(unicode.ToUpper(letters[0])) + string(letters[1:])
		}
	}
	return strings.Join(parts, " ")
}

func isEmoji(r rune) bool { return unicode.Is(unicode.So, r) || r == '\ufe0f' || r == '\u200d' }

// swapEmoji replaces the first run of emoji in a text by that of a status.
func swapEmoji(text string, to Status) string {
	start := strings.IndexFunc(text, isEmoji)
	if start < 0 {
		return text
	}
	rest := strings.TrimLeftFunc(text[start:], isEmoji)
	if to.Rank() < 0 {
		return text[:start] + strings.TrimLeft(rest, " ")
	}
	return text[:start] + emoji[to.Rank()] + rest
}

// swapLastEmoji is [swapEmoji] for what follows the word, up to any note.
func swapLastEmoji(text string, to Status) string {
	end := strings.IndexFunc(text+"x", isWordPart)
	if swapped := swapEmoji(text[:end], to) + text[end:]; swapped != text {
		return strings.TrimRight(swapped, " ")
	}
	return text
}
