package read

import (
	"strings"
	"unicode"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// OwnBody is the part of a section before its first subsection.
func OwnBody(o *outline.Outline, h outline.Heading) source.Span {
	body := h.Body()
	if inner := o.HeadingsIn(body); len(inner) > 0 {
		body.End = inner[0].Line.Start
	}
	return body
}

// Sections divides a document into its outermost phases and, outside them, the headings that
// have steps of their own.
func Sections(doc *plan.Document) {
	o := doc.Outline
	doc.Sections = make([]plan.Section, 0, min(len(o.Headings), len(o.Boxes))/2+1)
	if todos, list := Todos(doc); len(todos) > 0 {
		doc.Sections = append(doc.Sections, plan.Section{Title: "Todos", Heading: list.KeySpan, Span: list.Lines(doc.Text), Steps: todos})
	}
	top := OwnBody(o, outline.Heading{Section: source.Span{End: len(doc.Text)}})
	if steps := StepsIn(doc, top); len(steps) > 0 {
		doc.Sections = append(doc.Sections, plan.Section{Title: "Steps", Heading: steps[0].Line, Span: top, Steps: steps})
	}
	end := 0
	for _, h := range o.Headings {
		if h.Line.Start < end {
			continue
		}
		section := plan.Section{Title: o.In(h.Text), Heading: h.Line, Span: h.Section}
		phase, isPhase := PhaseOf(o, h)
		// A title such as "Phase 2: Rollout" names the whole plan.
		if section.Named = isPhase && !doc.IsTitle(h); section.Named {
			section.Stated, end = statedStatus(o, h, phase), h.Section.End
		} else {
			section.Span.End = OwnBody(o, h).End
		}
		if section.Steps = StepsIn(doc, section.Span); section.Named || len(section.Steps) > 0 {
			doc.Sections = append(doc.Sections, section)
		}
	}
}

// statedStatus reads a phase's status line, or else a mark at either end of its heading.
func statedStatus(o *outline.Outline, h outline.Heading, phase PhaseHeading) status.Status {
	if label, ok := FindStatusLine(o, OwnBody(o, h)); ok {
		if said := saidOf(o, phase, label.Value); said.Rank() >= 0 {
			return said
		}
		return ""
	}
	return HeadingStatus(o.In(h.Text), o.In(phase.Name))
}

// saidOf reads the status of a phase, for which "Phase 2 complete" may be the whole story.
func saidOf(o *outline.Outline, phase PhaseHeading, value source.Span) status.Status {
	if named, ok := PhaseIn(o, value); ok && named.Number == phase.Number && strings.EqualFold(named.Word, phase.Word) {
		if said := status.Said(o.In(named.Name)); said != "" {
			return said
		}
	}
	return status.Said(o.In(value))
}

// HeadingStatus reads a status from a phase's heading: an emoji, a last word in brackets or
// after a dash, or a name that is nothing but the status.
func HeadingStatus(heading, name string) status.Status {
	name = strings.ReplaceAll(name, " - ", " — ")
	if i := strings.LastIndexFunc(name, opensStatus); i >= 0 {
		if said := status.SaidAlone(name[i:]); said.Rank() >= 0 {
			return said
		}
	}
	switch {
	case strings.Contains(heading, "✅"):
		return status.Complete
	case strings.Contains(heading, "🔄"), strings.Contains(heading, "🚧"):
		return status.Partial
	}
	return ""
}

func opensStatus(r rune) bool {
	return r == '(' || r == '[' || r > unicode.MaxASCII && strings.ContainsRune("—–✅⏸🔄⏳🚧", r)
}
