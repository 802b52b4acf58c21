package progresslog

import (
	"time"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// Actions offers a task's operations anywhere in that task, and a new task at either end of the log.
func (l *Log) Actions(doc *plan.Document, at source.Span, _ plan.Files, now time.Time) (offers []edit.Fix) {
	if t := l.At(at.Start); t != nil {
		if t.canAddTable() == nil {
			offers = append(offers, t.addTable())
		}
		if unmet := t.unmetGoals(); len(unmet) > 0 {
			offers = append(offers, t.addSteps(unmet))
		}
	}
	if doc.InHead(at) || doc.AtEnd(at) {
		if appended, err := convention.Append(doc.Text, newTask("New task", "", now)); err == nil {
			offers = append(offers, edit.Offer("Add a task dated today", appended))
		}
	}
	return offers
}
