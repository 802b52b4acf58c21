package progresslog

import (
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// A Task is a level-2 section of a log.
type Task struct {
	plan.Section

	outline  *outline.Outline
	heading  outline.Heading
	date     headingDate
	goalLine source.Span // empty if there is none
	table    *table      // nil if there is none
}

func readTask(doc *plan.Document, h outline.Heading) *Task {
	o := doc.Outline
	t := &Task{outline: o, heading: h, date: readDate(o, h)}
	t.Section = plan.Section{Title: t.date.title, Named: true, Heading: h.Line, Span: h.Section, Date: t.date.day}
	t.readLines()
	t.readSteps(doc)
	if t.table = findTable(o, t.Span); t.table != nil {
		t.Evidence = t.table.evidence()
	}
	t.Verified = t.isDone() && len(t.Evidence) > 0 &&
		!slices.ContainsFunc(t.Evidence, func(e plan.Evidence) bool { return e.Achieved != yes || isNoProof(e.Proof) })
	return t
}

// readLines finds the goal and the notes. Either runs on over the lines straight below it.
func (t *Task) readLines() {
	o := t.outline
	var goal source.Span
	inGoal, inNotes, next := false, false, 0
	for _, line := range o.LinesIn(t.heading.Body()) {
		adjoins := source.LineAt(o.Text, line.Start).Start == next && len(o.BoxesIn(line.Span)) == 0
		next = source.NextLine(o.Text, line.End)
		label, _ := o.Label(line.Span)
		switch {
		case label.Is("Goal") && !line.Item && !t.hasGoalLine():
			t.goalLine, goal, inGoal, inNotes = line.Span, label.Value, true, false
		case label.Is("Notes", "Note") && !line.Item:
			t.Notes, inGoal, inNotes = append(t.Notes, o.In(line.Span)), false, true
		case adjoins && inGoal && !line.Item && (label.Name == "" || label.Is(doneMeans)):
			t.goalLine.End, goal.End = line.End, line.End
		case adjoins && inNotes:
			t.Notes = append(t.Notes, o.In(line.Span))
		default:
			inGoal, inNotes = false, false
		}
	}
	t.Goal = strings.Join(strings.Fields(o.In(goal)), " ")
}

func (t *Task) readSteps(doc *plan.Document) {
	t.Steps = read.Steps(doc, t.Span)
	groups, group := t.outline.HeadingsIn(t.heading.Body()), ""
	for i := range t.Steps {
		step := &t.Steps[i]
		for len(groups) > 0 && groups[0].Line.Start < step.Line.Start {
			group, groups = t.outline.In(groups[0].Text), groups[1:]
		}
		step.Group = group
		step.Label, step.Text = cutLabel(step.Text)
	}
}

func (t *Task) hasGoalLine() bool { return !t.goalLine.Empty() }

func (t *Task) isDone() bool { return t.Status() == status.Complete }

// hasUnlistedWork reports whether the task has an unmet goal, or has a date or a goal and no step yet.
func (t *Task) hasUnlistedWork() bool {
	return slices.ContainsFunc(t.Evidence, isUnmet) || len(t.Steps) == 0 && (t.Date != "" || t.Goal != "")
}
