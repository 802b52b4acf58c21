package plan

import (
	"slices"
	"strings"

	"planls/analysis/outline"
)

var criteriaWords = []string{
	"verif", "criteria", "acceptance", "validat", "done when", "definition of done", "test plan", "testing",
	"checklist", "验证", "验收", "검증",
}

var workVerbs = []string{"add", "create", "extend", "fix", "implement", "improve", "move", "refactor", "remove", "replace", "update", "write"}

// onlyCriteria reports whether every box is an untouched one that says how to judge the work.
// Authors seldom return to tick those, so they say nothing about it.
func onlyCriteria(o *outline.Outline) bool {
	if slices.ContainsFunc(o.Boxes, func(box outline.Box) bool { return box.Mark != ' ' }) {
		return false
	}
	covered, end := 0, 0
	for _, h := range o.Headings {
		if h.Level > 1 && h.Line.Start >= end && namesCriteria(o, h) {
			covered, end = covered+len(o.BoxesIn(h.Section)), h.Section.End
		}
	}
	return covered == len(o.Boxes)
}

// namesCriteria tells "Verification" from work such as "Add email verification".
func namesCriteria(o *outline.Outline, h outline.Heading) bool {
	name := o.Name(h)
	if phase, ok := ReadPhaseHeading(o, h); ok {
		name = o.In(phase.Name)
	}
	name = strings.TrimLeft(strings.ToLower(name), "0123456789.) ")
	verb, _, _ := strings.Cut(name, " ")
	isWork := slices.Contains(workVerbs, verb) || name == "checklist" ||
		strings.Contains(name, "implementation checklist") || strings.Contains(name, "task checklist")
	return !isWork && slices.ContainsFunc(criteriaWords, func(word string) bool { return strings.Contains(name, word) })
}
