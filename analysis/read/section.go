package read

import (
	"slices"
	"strings"
	"unicode"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Steps returns the checkboxes within a span.
func Steps(o *outline.Outline, within source.Span) []plan.Step {
	boxes := o.BoxesIn(within)
	steps := make([]plan.Step, len(boxes))
	for i, box := range boxes {
		steps[i] = plan.Step{
			Text:    o.In(box.Text),
			Status:  status.NotStarted,
			Line:    source.Span{Start: box.Span.Start, End: max(box.Span.End, box.Text.End)},
			Mark:    box.Span,
			Dropped: box.Mark == '-' || box.Mark == '~' || box.Mark == '>',
		}
		if box.Ticked() {
			steps[i].Status = status.Complete
		} else if box.Mark == '/' {
			steps[i].Status = status.Partial
		}
	}
	return steps
}

// stepsIn is [Steps] without a copy.
func stepsIn(d *plan.Document, within source.Span) []plan.Step {
	first := len(d.Outline.BoxesIn(source.Span{End: within.Start}))
	return slices.Clip(d.Boxes[first : first+len(d.Outline.BoxesIn(within))])
}

// OwnBody is the part of a section before its first subsection.
func OwnBody(o *outline.Outline, h outline.Heading) source.Span {
	body := h.Body()
	if inner := o.HeadingsIn(body); len(inner) > 0 {
		body.End = inner[0].Line.Start
	}
	return body
}

// readSections divides the plan into its outermost phases and, outside them, the headings that
// have steps of their own.
func readSections(p *plan.Plan) {
	doc, o := p.Doc, p.Doc.Outline
	doc.Boxes = Steps(o, source.Span{End: len(doc.Text)})
	doc.Sections = make([]plan.Section, 0, min(len(o.Headings), len(o.Boxes))/2+1)
	if todos, list := Todos(p); len(todos) > 0 {
		doc.Sections = append(doc.Sections, plan.Section{Title: "Todos", Heading: list.KeySpan, Span: list.Lines(doc.Text), Steps: todos})
	}
	top := OwnBody(o, outline.Heading{Section: source.Span{End: len(doc.Text)}})
	if steps := stepsIn(doc, top); len(steps) > 0 {
		doc.Sections = append(doc.Sections, plan.Section{Title: "Steps", Heading: steps[0].Line, Span: top, Steps: steps})
	}
	end := 0
	for _, h := range o.Headings {
		if h.Line.Start < end {
			continue
		}
		section := plan.Section{Title: o.In(h.Text), Heading: h.Line, Span: h.Section}
		phase, isPhase := ReadPhaseHeading(o, h)
		// A title such as "Phase 2: Rollout" names the whole plan.
		if section.Named = isPhase && !doc.IsTitle(h); section.Named {
			section.Stated, end = statedStatus(o, h, phase), h.Section.End
		} else {
			section.Span.End = OwnBody(o, h).End
		}
		if section.Steps = stepsIn(doc, section.Span); section.Named || len(section.Steps) > 0 {
			doc.Sections = append(doc.Sections, section)
		}
	}
}

// statedStatus reads a phase's status line, or else a mark at either end of its heading.
func statedStatus(o *outline.Outline, h outline.Heading, phase PhaseHeading) status.Status {
	if label, ok := FindStatusLine(o, OwnBody(o, h)); ok {
		if said := status.Said(o.In(label.Value)); said.Rank() >= 0 {
			return said
		}
		return ""
	}
	return HeadingStatus(o.In(h.Text), o.In(phase.Name))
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

func unreadable(s plan.Step) bool { return s.Status.Rank() < 0 }
