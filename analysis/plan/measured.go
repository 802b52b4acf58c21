package plan

import (
	"slices"
	"strings"

	"planls/analysis/header"
	"planls/analysis/outline"
	"planls/analysis/source"
	"planls/analysis/status"
)

// readMeasured takes the first of the plan's own records of progress that answers.
func (p *Plan) readMeasured() {
	o := p.Doc.Outline
	if h, ok := p.ProgressHeading(); ok {
		if p.Measure(FromProgress, p.Doc.stepsIn(h.Section), h.Line) {
			return
		}
		if line, ok := saysNotStarted(o, h.Section); ok {
			p.Measured = Signal{Status: status.NotStarted, From: FromProgress, At: p.Range(line)}
			return
		}
	}
	if todos, list := p.Todos(); list != nil && !slices.ContainsFunc(todos, Step.unreadable) && p.Measure(FromTodos, todos, list.KeySpan) {
		return
	}
	if steps := p.Doc.steps; len(steps) > 0 && !onlyCriteria(o) {
		p.Measure(FromBoxes, steps, steps[0].Line)
	}
	p.measurePhases()
}

// Measure decides the plan's progress from a list of steps, and reports whether there were any.
func (p *Plan) Measure(from string, steps []Step, at source.Span) bool {
	p.Progress, p.Doc.Measured, p.Measured = Count(steps), steps, Signal{}
	if len(steps) > 0 {
		p.Measured = Signal{Status: p.Progress.Status(), From: from, At: p.Range(at)}
	}
	return len(steps) > 0
}

// Open lists the unfinished steps among those that were measured.
func (d *Document) Open() []Step { return OpenSteps(d.Measured) }

// measurePhases lets the phases decide when there are several and each states its status.
func (p *Plan) measurePhases() {
	var phases status.Tally
	var first source.Span
	for _, section := range p.Doc.Sections {
		if !section.Named {
			continue
		}
		if section.Stated == "" {
			return
		}
		phases.Add(section.Stated)
		if phases.Total == 1 {
			first = section.Heading
		}
	}
	if phases.Total > 1 {
		p.Phases = phases
		p.Measured = Signal{Status: phases.Status(), From: FromPhases, At: p.Range(first)}
	}
}

// ProgressHeading finds the plan's Progress section. One inside a phase, or inside a section
// with other boxes, is only that part's.
func (p *Plan) ProgressHeading() (outline.Heading, bool) {
	o := p.Doc.Outline
	h, ok := o.Named("Progress")
	inPhase := func(s Section) bool { return s.Named && s.Span.Contains(h.Line.Start) }
	amongOtherBoxes := func(outer outline.Heading) bool {
		return outer.Level == 2 && outer.Section.Contains(h.Line.Start) && len(o.BoxesIn(outer.Section)) > len(o.BoxesIn(h.Section))
	}
	return h, ok && !slices.ContainsFunc(p.Doc.Sections, inPhase) && !slices.ContainsFunc(o.Headings, amongOtherBoxes)
}

// saysNotStarted finds one of pentimento's phrases as a statement of its own: "No progress yet"
// counts, and "no progress bar yet" does not.
func saysNotStarted(o *outline.Outline, section source.Span) (source.Span, bool) {
	for _, line := range o.LinesIn(section) {
		text := strings.ToLower(o.In(line.Span))
		for _, phrase := range [...]string{"nothing started", "planning only", "not started", "no progress"} {
			before, after, found := strings.Cut(text, phrase)
			for _, filler := range [...]string{" has been made", " made", " yet", " so far"} {
				after = strings.TrimPrefix(after, filler)
			}
			after = strings.TrimLeft(after, " ")
			const mostWordsBefore = 3
			if found && (after == "" || !source.IsAlphanumeric(after[0])) && len(strings.Fields(before)) <= mostWordsBefore &&
				(!line.Item || len(o.LinesIn(section)) == 1) {
				return line.Span, true
			}
		}
	}
	return source.Span{}, false
}

// Todos returns Cursor's todos, less the cancelled ones, and the list that holds them.
func (p *Plan) Todos() ([]Step, *header.Entry) {
	list := header.Find(p.Doc.Header.Entries, "todos")
	if list == nil {
		return nil, nil
	}
	var steps []Step
	for _, todo := range list.Children {
		stated := header.Find(todo.Children, "status")
		if stated == nil || stated.Value == "" || strings.HasPrefix(strings.ToLower(stated.Value), "cancel") {
			continue
		}
		step := Step{Status: status.SaidAlone(stated.Value), Line: todo.Span, Mark: stated.Span, Todo: true}
		for _, key := range [...]string{"id", "content"} {
			if text := header.Find(todo.Children, key); text != nil {
				step.Text = text.Value
			}
		}
		steps = append(steps, step)
	}
	return steps, list
}
