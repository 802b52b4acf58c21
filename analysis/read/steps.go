package read

import (
	"cmp"
	"slices"
	"sort"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Steps returns the checkboxes in the lists within a span.
func Steps(doc *plan.Document, within source.Span) []plan.Step {
	boxes := doc.Outline.BoxesIn(within)
	steps := make([]plan.Step, len(boxes))
	for i, box := range boxes {
		steps[i] = stepOf(doc, box)
	}
	return steps
}

func stepOf(doc *plan.Document, box outline.Box) plan.Step {
	step := plan.Step{
		Doc:     doc,
		Text:    box.Text.In(doc.Text),
		Status:  status.NotStarted,
		Line:    source.Span{Start: box.Span.Start, End: max(box.Span.End, box.Text.End)},
		Mark:    box.Span,
		Dropped: box.Mark == '-' || box.Mark == '~' || box.Mark == '>',
	}
	if box.Ticked() {
		step.Status = status.Complete
	} else if box.Mark == '/' {
		step.Status = status.Partial
	}
	return step
}

// AllSteps adds to [Steps] the boxes that open a heading or a table's cell.
func AllSteps(doc *plan.Document) []plan.Step {
	o := doc.Outline
	steps := Steps(doc, source.Span{End: len(o.Text)})
	listed := len(steps)
	for _, h := range o.Headings {
		if box, ok := o.BoxAt(h.Text); ok && h.Level > 1 && box.Mark != '?' {
			steps = append(steps, stepOf(doc, box))
		}
	}
	for _, table := range o.Tables {
		if len(table.Rows[0]) > 0 && !o.Says(table.Rows[0][0], "Symbol", "Mark", "Marker", "Legend", "Syntax") {
			steps = appendCellSteps(steps, doc, table)
		}
	}
	if len(steps) > listed {
		slices.SortFunc(steps, func(a, b plan.Step) int { return a.Mark.Start - b.Mark.Start })
	}
	return steps
}

func appendCellSteps(steps []plan.Step, doc *plan.Document, table outline.Table) []plan.Step {
	o := doc.Outline
	for _, row := range table.Rows[1:] {
		name := ""
		for _, cell := range row {
			// In a cell, `[]` and `[x]` are more likely code.
			if box, ok := o.BoxAt(cell); ok && o.In(box.Span) != "[]" && o.Text[cell.Start] != '`' {
				if name == "" {
					name = rowName(o, row)
				}
				step := stepOf(doc, box)
				step.Text = cmp.Or(step.Text, name)
				steps = append(steps, step)
			}
		}
	}
	return steps
}

// rowName is the first cell that holds more than a number or a box.
func rowName(o *outline.Outline, row []source.Span) string {
	const longestNumber = len("T1.10")
	for _, cell := range row {
		if len(o.Bare(cell)) > longestNumber {
			return o.In(cell)
		}
	}
	return o.In(row[0])
}

// StepsIn returns the document's steps within a span, without a copy.
func StepsIn(d *plan.Document, within source.Span) []plan.Step {
	return slices.Clip(d.Boxes[stepsBefore(d, within.Start):stepsBefore(d, within.End)])
}

func stepsBefore(d *plan.Document, offset int) int {
	return sort.Search(len(d.Boxes), func(i int) bool { return d.Boxes[i].Mark.Start >= offset })
}
