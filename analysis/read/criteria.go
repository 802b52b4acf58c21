package read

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

// These head the boxes that are ticked before the work begins.
var preconditionWords = []string{"prerequisite", "precondition", "constitution check", "review & acceptance"}

// onlyCriteria reports whether no box is about the work itself. Each is a precondition, or else
// says how to judge the work and is untouched, since authors seldom return to tick those.
func onlyCriteria(o *outline.Outline) bool {
	covered, end := 0, 0
	for _, h := range o.Headings {
		boxes := o.BoxesIn(h.Section)
		if h.Level == 1 || h.Line.Start < end || len(boxes) == 0 {
			continue
		}
		untouched := !slices.ContainsFunc(boxes, func(box outline.Box) bool { return box.Mark != ' ' })
		switch {
		case holdsAny(strings.ToLower(o.Name(h)), preconditionWords), untouched && namesCriteria(o, h):
			covered, end = covered+len(boxes), h.Section.End
		case len(o.BoxesIn(OwnBody(o, h))) > 0:
			return false
		}
	}
	return covered == len(o.Boxes)
}

func holdsAny(text string, words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(text, word) })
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
	return !isWork && holdsAny(name, criteriaWords)
}
