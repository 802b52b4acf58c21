package phased

import (
	"strings"
	"unicode"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// Complete suggests the statuses in place of the first word of a phase's status line.
func (t *Task) Complete(doc *plan.Document, offset int) (source.Span, []plan.Choice) {
	line := source.LineAt(doc.Text, offset)
	phase := t.first(func(phase *Phase) bool { return !phase.line.Empty() && line.Contains(phase.line.Start) })
	if doc != t.plan.Doc || phase == nil || offset < phase.value.Start {
		return source.Span{}, nil
	}
	word := source.At(offset)
	if !phase.value.Empty() {
		word = source.Span{Start: phase.value.Start, End: phase.value.End - len(strings.TrimLeftFunc(t.outline.In(phase.value), isNotSpace))}
	}
	if offset > word.End {
		return source.Span{}, nil
	}
	space := ""
	if isNotSpace(rune(doc.Text[word.Start-1])) {
		space = " "
	}
	choices := make([]plan.Choice, len(Statuses))
	for i, s := range Statuses {
		choices[i] = plan.Choice{Value: space + Token(s), Label: Token(s), Detail: s.Meaning()}
	}
	return word, choices
}

func isNotSpace(r rune) bool { return !unicode.IsSpace(r) }
