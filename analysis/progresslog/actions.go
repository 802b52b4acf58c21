package progresslog

import (
	"time"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// actions offers a task's operations anywhere in that task, and a new task at either end of the log.
func actions(n *lineage.Node, at source.Span, _ plan.Files, now time.Time) (offers []edit.Fix) {
	l, text := Of(n.Plan), n.Doc.Text
	t := l.At(at.Start)
	if t != nil && t.canAddTable() == nil {
		offers = append(offers, t.addTable())
	}
	if t != nil {
		if unmet := t.unmetGoals(); len(unmet) > 0 {
			offers = append(offers, t.addSteps(unmet))
		}
	}
	if n.InHead(at) || n.AtEnd(at) {
		if appended, err := convention.Append(text, newTask("New task", "", now)); err == nil {
			offers = append(offers, edit.Offer("Add a task dated today", appended))
		}
	}
	return offers
}
