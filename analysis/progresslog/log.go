package progresslog

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// A Log is a progress log as it was read.
type Log struct {
	Tasks []*Task // in the order of the text, so the newest is last

	plan     *plan.Parsed
	outline  *outline.Outline
	files    plan.Files
	stray    []plan.Step // above the first task
	paneOnly bool        // it is only a dated checklist, so goals, labels and evidence are not checked
}

// readLog takes every level-2 heading as a task that lasts until the next, as the pane does.
func readLog(p *plan.Parsed) *Log {
	o := p.Doc.Outline
	l := &Log{plan: p, outline: o}
	end := len(o.Text)
	for _, h := range slices.Backward(o.Headings) {
		if h.Level == 2 {
			h.Section.End, end = end, h.Line.Start
			l.Tasks = append(l.Tasks, readTask(p.Doc, h))
		}
	}
	slices.Reverse(l.Tasks)
	l.stray = read.Steps(p.Doc, source.Span{End: end})
	return l
}

func (l *Log) fill(p *plan.Parsed) {
	p.Source, p.NoHeader, p.OwnState, p.Doc.Sections, p.Phases = Source, true, true, nil, status.Tally{}
	steps := slices.Clone(l.stray)
	if len(steps) > 0 {
		span := source.Span{Start: steps[0].Line.Start, End: steps[len(steps)-1].Line.End}
		p.Doc.Sections = []plan.Section{{Title: "Steps", Heading: steps[0].Line, Span: span, Steps: l.stray}}
	}
	for _, t := range l.Tasks {
		p.Doc.Sections, steps = append(p.Doc.Sections, t.Section), append(steps, t.Steps...)
	}
	p.Measure(plan.FromBoxes, steps, p.TitleAt.Span())
	anyOpenBox := slices.ContainsFunc(p.Doc.Boxes, plan.Step.IsOpen) // one in a table or a heading is no task's step
	if p.Measured.Status == status.Complete && (anyOpenBox || slices.ContainsFunc(l.Tasks, (*Task).hasUnlistedWork)) {
		p.Measured.Status = status.Partial
	}
	// The convention has no use for a title, so a log that is only called "Progress" goes by its latest task.
	if name := strings.ToLower(p.Title); name == "" || name == "progress" || name == "progress log" {
		p.Title = cmp.Or(p.Title, "Progress log")
		if len(l.Tasks) > 0 {
			const longest = 200
			p.Title = strings.Clone(source.Printable(source.Clip(l.Tasks[len(l.Tasks)-1].Title, longest)))
		}
	}
}

// At returns the task that holds an offset, or nil.
func (l *Log) At(offset int) *Task {
	if after := sort.Search(len(l.Tasks), func(i int) bool { return l.Tasks[i].Span.Start > offset }); after > 0 {
		return l.Tasks[after-1]
	}
	return nil
}
