package codeactions

import (
	"cmp"
	"slices"

	"planls/analysis/plan"
	"planls/analysis/read"
)

// Tickable lists the steps of a file that have a mark, in order.
func Tickable(doc *plan.Document) []plan.Step {
	steps, _ := read.Todos(doc)
	steps = slices.DeleteFunc(append(steps, doc.Boxes...), func(step plan.Step) bool { return step.Mark.Empty() })
	slices.SortStableFunc(steps, func(a, b plan.Step) int { return cmp.Compare(a.Mark.Start, b.Mark.Start) })
	return steps
}
