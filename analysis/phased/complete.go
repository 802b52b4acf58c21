package phased

import (
	"strings"
	"unicode"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// complete suggests the statuses in place of the first word of a phase's status line.
func complete(p *plan.Plan, offset int) (source.Span, []plan.Choice) {
	t := Of(p)
	line := source.LineAt(p.Doc.Text, offset)
	phase := t.first(func(phase *Phase) bool { return !phase.line.Empty() && line.Contains(phase.line.Start) })
	if phase == nil || offset < phase.value.Start {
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
	if isNotSpace(rune(p.Doc.Text[word.Start-1])) {
		space = " "
	}
	choices := make([]plan.Choice, len(Statuses))
	for i, s := range Statuses {
		choices[i] = plan.Choice{Value: space + Token(s), Label: Token(s), Detail: s.Meaning()}
	}
	return word, choices
}

func isNotSpace(r rune) bool { return !unicode.IsSpace(r) }
