package progresslog

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/near"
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

// An editor works on the task at the cursor. A command has only a title, or nothing, to go by.

// Titled lists the tasks with a title, else those with it as a part, newest first. It lists at least one.
func (l *Log) Titled(title string) ([]*Task, error) {
	var exact, partly []*Task
	var titles []string
	for _, t := range slices.Backward(l.Tasks) {
		titles = append(titles, t.Title)
		if strings.EqualFold(t.Title, title) {
			exact = append(exact, t)
		} else if strings.Contains(strings.ToLower(t.Title), strings.ToLower(title)) {
			partly = append(partly, t)
		}
	}
	switch {
	case len(exact) > 0:
		return exact, nil
	case len(partly) > 0:
		return partly, nil
	case title == "":
		return nil, errors.New("the log has no task")
	}
	return nil, fmt.Errorf("the log has no task '%s'%s", title, near.DidYouMean(title, titles))
}

// AddTableToOne gives an evidence table to the first of one or more tasks that can take it. It
// prefers a task whose steps are all ticked, since that is when the table is due.
func AddTableToOne(tasks []*Task) (edit.Fix, error) {
	ready := slices.DeleteFunc(slices.Clone(tasks), func(t *Task) bool { return t.canAddTable() != nil })
	if len(ready) == 0 {
		return edit.Fix{}, tasks[0].canAddTable()
	}
	due := slices.IndexFunc(ready, (*Task).isDone)
	return ready[max(due, 0)].addTable(), nil
}

// ReopenOne adds steps to the first of the tasks that has an unmet goal.
func ReopenOne(tasks []*Task) (edit.Fix, error) {
	for _, t := range tasks {
		if unmet := t.unmetGoals(); len(unmet) > 0 {
			return t.addSteps(unmet), nil
		}
	}
	return edit.Fix{}, errors.New("no goal is 'No' or 'Not run' and still without a step")
}
