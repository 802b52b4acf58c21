package plan

import (
	"slices"
	"strings"
	"unicode"

	"planls/analysis/edit"
	"planls/analysis/outline"
	"planls/analysis/source"
	"planls/analysis/status"
)

// A Section is a phase, a task, or any other heading with steps under it.
type Section struct {
	Title   string
	Named   bool        // the plan itself calls it a phase or a task
	Heading source.Span // its first line
	Span    source.Span
	Stated  status.Status // what the section says of itself, if anything
	Steps   []Step

	Date     string // YYYY-MM-DD
	Goal     string
	Notes    []string // decisions and failed approaches
	Evidence []Evidence
	Verified bool // every step is done and every goal is shown to be met
}

// A Step is one thing to do: a checkbox or a Cursor todo.
type Step struct {
	Text    string
	Status  status.Status
	Line    source.Span
	Mark    source.Span // the box, or a todo's status
	Todo    bool
	Dropped bool   // marked [-], [~] or [>]: not done, and not meant to be ticked either
	Group   string // the subheading it stands under
	Label   string // who or what carries it out
}

// Evidence is one row of a table that shows whether a goal was met.
type Evidence struct {
	Goal, Proof, Achieved string
	Row                   source.Span
}

// Status is what the section states, or else what its steps add up to.
func (s Section) Status() status.Status {
	if s.Stated != "" {
		return s.Stated
	}
	if measured := Count(s.Steps).Status(); measured != "" {
		return measured
	}
	return status.Unknown
}

// Count tallies steps by their status.
func Count(steps []Step) (tally status.Tally) {
	for _, step := range steps {
		tally.Add(step.Status)
	}
	return tally
}

// IsOpen reports whether the step is still to be done.
func (s Step) IsOpen() bool { return s.Status != status.Complete && !s.Dropped }

// OpenSteps lists the steps that are still to be done.
func OpenSteps(steps []Step) (open []Step) {
	for _, step := range steps {
		if step.IsOpen() {
			open = append(open, step)
		}
	}
	return open
}

// Tick is the edit to mark the step as done, or as not done.
func (s Step) Tick(done bool) edit.Edit {
	ticked, unticked := "[x]", "[ ]"
	if s.Todo {
		ticked, unticked = "completed", "pending"
	}
	if done {
		return edit.Replace{Span: s.Mark, Text: ticked}
	}
	return edit.Replace{Span: s.Mark, Text: unticked}
}

func (s Step) unreadable() bool { return s.Status.Rank() < 0 }

// Steps returns the checkboxes within a span.
func Steps(o *outline.Outline, within source.Span) []Step {
	boxes := o.BoxesIn(within)
	steps := make([]Step, len(boxes))
	for i, box := range boxes {
		steps[i] = Step{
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
func (d *Document) stepsIn(within source.Span) []Step {
	first := len(d.Outline.BoxesIn(source.Span{End: within.Start}))
	return slices.Clip(d.steps[first : first+len(d.Outline.BoxesIn(within))])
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
func (p *Plan) readSections() {
	doc, o := p.Doc, p.Doc.Outline
	doc.steps = Steps(o, source.Span{End: len(doc.Text)})
	doc.Sections = make([]Section, 0, min(len(o.Headings), len(o.Boxes))/2+1)
	if todos, list := p.Todos(); len(todos) > 0 {
		doc.Sections = append(doc.Sections, Section{Title: "Todos", Heading: list.KeySpan, Span: list.Lines(doc.Text), Steps: todos})
	}
	top := OwnBody(o, outline.Heading{Section: source.Span{End: len(doc.Text)}})
	if steps := doc.stepsIn(top); len(steps) > 0 {
		doc.Sections = append(doc.Sections, Section{Title: "Steps", Heading: steps[0].Line, Span: top, Steps: steps})
	}
	end := 0
	for _, h := range o.Headings {
		if h.Line.Start < end {
			continue
		}
		section := Section{Title: o.In(h.Text), Heading: h.Line, Span: h.Section}
		phase, isPhase := ReadPhaseHeading(o, h)
		// A title such as "Phase 2: Rollout" names the whole plan.
		if section.Named = isPhase && !doc.isTitle(h); section.Named {
			section.Stated, end = statedStatus(o, h, phase), h.Section.End
		} else {
			section.Span.End = OwnBody(o, h).End
		}
		if section.Steps = doc.stepsIn(section.Span); section.Named || len(section.Steps) > 0 {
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
