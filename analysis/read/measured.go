package read

import (
	"slices"
	"strings"

	"planls/analysis/header"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

func readMeasured(p *plan.Parsed) {
	topics := stepTopics(p.Doc)
	measure(p, topics)
	if p.Measured.Status == status.Complete && p.Measured.From != plan.FromTodos && hidesOpenSteps(p.Doc) {
		p.Measured.Status = status.Partial
	}
	p.Checking = onlyChecksLeft(p, topics)
}

// measure takes the first of the plan's own records of progress that answers.
func measure(p *plan.Parsed, topics []topic) {
	o := p.Doc.Outline
	if h, ok := ProgressHeading(p); ok {
		if p.Measure(plan.FromProgress, StepsIn(p.Doc, h.Section), h.Line) {
			return
		}
		if line, ok := saysNotStarted(o, h.Section); ok {
			p.Measured = plan.Signal{Status: status.NotStarted, From: plan.FromProgress, At: p.Range(line)}
			return
		}
	}
	unreadable := func(s plan.Step) bool { return s.Status.Rank() < 0 }
	if todos, list := Todos(p.Doc); list != nil && !slices.ContainsFunc(todos, unreadable) && p.Measure(plan.FromTodos, todos, list.KeySpan) {
		return
	}
	if steps := workSteps(p.Doc, topics); len(steps) > 0 {
		p.Measure(plan.FromBoxes, steps, steps[0].Line)
	}
	phases, first := headedPhases(p.Doc)
	if phases.Total < 2 {
		phases, first = tabledPhases(p.Doc)
	}
	if phases.Total > 1 {
		p.Phases = phases
		MeasurePhases(p, phases.Status(), first)
	}
}

// hidesOpenSteps reports whether an unclosed fence swallows a step that is not ticked.
func hidesOpenSteps(doc *plan.Document) bool {
	o := doc.Outline
	return slices.ContainsFunc(o.Unclosed, func(u outline.Unclosed) bool {
		return slices.ContainsFunc(u.Boxes, func(box outline.Box) bool { return stepOf(doc, box).IsOpen() })
	})
}

// ProgressHeading finds the plan's Progress section. One inside a phase, or inside a section
// with other boxes, is only that part's.
func ProgressHeading(p *plan.Parsed) (outline.Heading, bool) {
	o := p.Doc.Outline
	h, ok := o.Named("Progress")
	amongOtherBoxes := func(outer outline.Heading) bool {
		return outer.Level == 2 && len(o.BoxesIn(outer.Section)) > len(o.BoxesIn(h.Section))
	}
	return h, ok && !inPhase(p.Doc, h.Line.Start) && !slices.ContainsFunc(o.Around(h.Line.Start), amongOtherBoxes)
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
func Todos(doc *plan.Document) ([]plan.Step, *header.Entry) {
	list := header.Find(doc.Header.Entries, "todos")
	if list == nil {
		return nil, nil
	}
	var steps []plan.Step
	for _, todo := range list.Children {
		stated := header.Find(todo.Children, "status")
		if stated == nil || stated.Value == "" || strings.HasPrefix(strings.ToLower(stated.Value), "cancel") {
			continue
		}
		step := plan.Step{Doc: doc, Status: status.SaidAlone(stated.Value), Line: todo.Span, Mark: stated.Span, Todo: true}
		for _, key := range [...]string{"id", "content"} {
			if text := header.Find(todo.Children, key); text != nil {
				step.Text = text.Value
			}
		}
		steps = append(steps, step)
	}
	return steps, list
}
