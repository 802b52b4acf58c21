package briefing

import (
	"fmt"
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Passage is the text of a span, less the lines of the omitted spans and less comments, which
// hold a template's guidance or what its reader was not meant to see.
func Passage(o *outline.Outline, span source.Span, omitted ...source.Span) string {
	var gaps []source.Span
	for _, s := range omitted {
		gaps = append(gaps, source.WholeLines(o.Text, s))
	}
	for _, comment := range o.Comments {
		if comment.Touches(span) {
			gaps = append(gaps, source.Span{Start: comment.Start - len("<!--"), End: comment.End + len("-->")})
		}
	}
	slices.SortFunc(gaps, func(a, b source.Span) int { return a.Start - b.Start })
	var text strings.Builder
	for _, gap := range append(gaps, source.At(span.End)) {
		if end := min(gap.Start, span.End); span.Start < end {
			text.WriteString(o.Text[span.Start:end])
		}
		span.Start = max(span.Start, gap.End)
	}
	return text.String()
}

// Section is a whole phase or task, labelled with the line where it starts.
func Section(p *plan.Parsed, what string, section plan.Section) Excerpt {
	var finished []source.Span
	for _, step := range section.Steps {
		if step.Status == status.Complete {
			finished = append(finished, step.Line)
		}
	}
	o := p.Doc.Outline
	e := Excerpt{
		Label: fmt.Sprintf("%s, from line %d", what, p.Range(section.Heading).Start.Line+1),
		Text:  Passage(o, section.Span),
	}
	if len(finished) > 0 {
		e.Abridged, e.Omits = Passage(o, section.Span, finished...), "its finished steps"
	}
	return e
}

// OpenSections lists the sections with work left: those that are begun, the latest first, since
// an old one may be open only by a forgotten box, and then those that are planned.
func OpenSections(p *plan.Parsed) []plan.Section {
	var begun, planned []plan.Section
	for _, s := range p.Timeline(p.Status().Status) {
		if s.Stage == plan.Now {
			begun = append(begun, s.Section)
		} else if s.Stage == plan.Planned && len(s.Steps) > 0 {
			planned = append(planned, s.Section)
		}
	}
	slices.Reverse(begun)
	return append(begun, planned...)
}

// Tail is the end of a log.
func Tail(name, log string) Excerpt {
	const lines = 20
	log = strings.TrimSpace(log)
	start := len(log)
	for range lines {
		if start = strings.LastIndexByte(log[:start], '\n'); start < 0 {
			break
		}
	}
	return Excerpt{Label: "the end of " + name, Text: log[start+1:], FromEnd: true}
}
