package read

import (
	"strings"
	"unicode"

	"planls/analysis/outline"
	"planls/analysis/source"
)

// A PhaseHeading is a heading such as "Phase 2: Rollout", "Task 3" or "第一阶段".
type PhaseHeading struct {
	Word   string // as written: Phase, task, 阶段…
	Number string // as written: 2, 2.5, 2b, A, 一
	Name   source.Span
}

var phaseWords = []string{
	"phase", "task", "step", "wave", "sprint", "part", "stage", "milestone",
	"fase", "المرحلة", "阶段", "階段", "任务", "步骤", "フェーズ", "ステップ",
}

// In Chinese and Korean the number may come first.
var numberFirst = source.Pattern(`^(?:第([0-9一二三四五六七八九十]+)(阶段|階段|步)|([0-9]+)(단계))`)

// PhaseOf reports whether a heading numbers a phase or a task.
func PhaseOf(o *outline.Outline, h outline.Heading) (PhaseHeading, bool) {
	return PhaseIn(o, h.Text)
}

// PhaseIn is [PhaseOf] for any stretch of text, such as a list item's.
func PhaseIn(o *outline.Outline, within source.Span) (PhaseHeading, bool) {
	text := strings.TrimLeftFunc(o.In(within), outline.IsDecoration)
	named := func(word, number, rest string) (PhaseHeading, bool) {
		rest = strings.TrimLeft(rest, " \t*_:：.—–-")
		return PhaseHeading{word, number, source.Span{Start: within.End - len(rest), End: within.End}}, true
	}
	for _, word := range phaseWords {
		if len(text) > len(word) && strings.EqualFold(text[:len(word)], word) {
			rest := strings.TrimLeft(text[len(word):], " \t\u00a0")
			if number := phaseNumber(rest, len(rest) < len(text)-len(word)); number != "" {
				return named(text[:len(word)], number, rest[len(number):])
			}
		}
	}
	if strings.HasPrefix(text, "第") || strings.Contains(text, "단계") {
		if m := numberFirst().FindStringSubmatch(text); m != nil {
			return named(m[2]+m[4], m[1]+m[3], text[len(m[0]):])
		}
	}
	return PhaseHeading{}, false
}

func phaseNumber(text string, afterSpace bool) string {
	end := strings.IndexFunc(text+" ", func(r rune) bool {
		return r != '.' && !source.IsAlphanumeric(r) && !strings.ContainsRune("一二三四五六七八九十", r)
	})
	number := strings.TrimRight(text[:end], ".")
	switch {
	case number == "":
	case number[0] > unicode.MaxASCII, unicode.IsDigit(rune(number[0])):
		return number
	case afterSpace && unicode.IsUpper(rune(number[0])) && strings.Trim(number[1:], "0123456789.IV") == "":
		return number
	}
	return ""
}
