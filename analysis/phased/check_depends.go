package phased

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"planls/analysis/check"
	"planls/analysis/source"
)

func (t *Task) reportDependencies(r *check.Report) {
	o := t.outline
	numbers, known := make([]string, len(t.Phases)), map[string]string{}
	for i, p := range t.Phases {
		numbers[i], known[strings.ToLower(p.Number)] = p.Number, p.Number
	}
	for _, number := range numbers {
		if whole := wholeOf(number); known[whole] == "" {
			known[whole] = number
		}
	}
	var dependencies []check.Dependency
	for _, p := range t.Phases {
		for _, line := range o.LinesIn(p.Span) {
			label, ok := o.Label(line.Span)
			if !ok || line.Quoted || !label.Is("DependsOn", "Depends on") {
				continue
			}
			items := splitList(o.Text, label.Value)
			for i, item := range items {
				if on, at, ok := t.phaseNamedBy(item); ok {
					if number := known[strings.ToLower(on)]; number != "" {
						on = number
					} else if known[wholeOf(on)] == wholeOf(on) {
						continue // a step of a phase that exists, which may well be this one
					}
					dependencies = append(dependencies, check.Dependency{From: p.Number, On: on, At: at, Removal: check.ListRemoval(items, i, "none")})
				}
			}
		}
	}
	check.Dependencies(r, english.phase, numbers, dependencies)
}

var itemEnd = source.Pattern(`[,;&]| and |$`)

// splitList divides a value at its commas and at the word "and".
func splitList(text string, list source.Span) (items []source.Span) {
	start := list.Start
	for _, end := range itemEnd().FindAllStringIndex(list.In(text), -1) {
		if item := (source.Span{Start: start, End: list.Start + end[0]}).Trim(text); !item.Empty() {
			items = append(items, item)
		}
		start = list.Start + end[1]
	}
	return items
}

// phaseNamedBy reads "Phase 2", "Phase 2 (parser)" or "2". Words straight after the number, as
// in "Phase 2 of the rollout", may mean another plan's phase.
func (t *Task) phaseNamedBy(item source.Span) (number string, at source.Span, ok bool) {
	if text := t.outline.In(item); isDigits(text) {
		return text, item, true
	}
	m, ok := mentionAt(t.outline, item.Start, item)
	if !ok {
		return "", item, false
	}
	next, _ := utf8.DecodeRuneInString(strings.TrimSpace(t.outline.Text[m.span.End:item.End]))
	return m.number, m.span, !unicode.IsLetter(next)
}
