package status

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Each list is lower case, with spaces for hyphens and underscores. Words that say different
// things to different authors (active, reviewed, approved, retired) are left out on purpose.
var phrases = []struct {
	status Status
	words  []string
}{
	{Complete, []string{
		"complete", "completed", "done", "finished", "shipped", "implemented", "merged", "landed", "delivered",
		"released", "fully implemented", "all done", "all complete", "all phases complete", "100% complete",
		"已完成", "完成", "全部完成", "任务完成", "已实现", "已实施", "完了", "実装済み", "완료",
		"umgesetzt", "erledigt", "abgeschlossen", "fertig", "completado", "completada", "terminado", "terminé",
		"concluído", "завершено", "выполнено", "مكتمل",
	}},
	{Partial, []string{
		"in progress", "inprogress", "wip", "work in progress", "partial", "partially", "partly", "ongoing",
		"underway", "started", "implementing", "doing", "进行中", "進行中", "部分完成", "실행 중", "진행 중", "진행중",
		"in arbeit", "in bearbeitung", "en curso", "en progreso", "en cours", "em andamento", "в работе", "قيد التنفيذ",
	}},
	{NotStarted, []string{
		"not started", "notstarted", "not yet started", "unstarted", "not implemented", "not yet implemented",
		"draft", "proposed", "proposal", "planned", "plan only", "planning only", "ready for implementation",
		"ready to implement", "ready to start", "todo", "to do", "backlog", "pending implementation",
		"未开始", "未開始", "待开始", "待实施", "草稿", "未着手", "미착수", "entwurf", "geplant", "pendiente",
	}},
	{Superseded, []string{"superseded", "superceded", "replaced by"}},
}

// These mean something only when no other word follows: "pending review" may be finished work.
var aloneOnly = map[string]Status{"pending": NotStarted, "progress": Partial}

// Said reads a status from the opening words of a value such as "✅ Complete (shipped)".
// Matching further in would be wrong: "Analysis complete" and "Not yet done" both occur.
func Said(value string) Status {
	if strings.HasPrefix(value, "[ ]") {
		return "" // what would be so once the box is ticked
	}
	s, rest := opening(normalize(value))
	if choices := strings.TrimLeft(rest, " "); strings.HasPrefix(choices, "|") || strings.HasPrefix(choices, "/") {
		if other, _ := opening(choices); other != "" && other != s {
			return "" // a template's list of choices
		}
	}
	if s == Complete && isHedged(rest) {
		return ""
	}
	return s
}

// SaidAlone is like [Said] for a value that must hold nothing but the status.
func SaidAlone(value string) Status {
	if s, rest := opening(normalize(value)); !strings.ContainsFunc(rest, isWordPart) {
		return s
	}
	return ""
}

func normalize(value string) string {
	const enough = 80
	for range 3 { // what is struck out no longer holds
		before, rest, _ := strings.Cut(value, "~~")
		_, after, _ := strings.Cut(rest, "~~")
		value = before + after
	}
	return strings.Map(func(r rune) rune {
		switch r {
		case '-', '_', '\u00a0':
			return ' '
		case '*', '`':
			return -1
		}
		return unicode.ToLower(r)
	}, strings.ReplaceAll(value[:min(len(value), enough)], " - ", "; "))
}

func opening(value string) (s Status, rest string) {
	value = strings.TrimLeftFunc(value, func(r rune) bool { return !isWordPart(r) })
	for _, group := range phrases {
		for _, word := range group.words {
			if rest, ok := cutWord(value, word); ok {
				return group.status, rest
			}
		}
	}
	for word, s := range aloneOnly {
		rest, ok := cutWord(value, word)
		if next, _ := utf8.DecodeRuneInString(strings.TrimLeft(rest, " ")); ok && !isWordPart(next) {
			return s, rest
		}
	}
	return "", value
}

func cutWord(value, word string) (rest string, ok bool) {
	rest, ok = strings.CutPrefix(value, word)
	next, _ := utf8.DecodeRuneInString(rest)
	return rest, ok && !isWordPart(next)
}

func isWordPart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
