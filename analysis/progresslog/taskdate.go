package progresslog

import (
	"strings"
	"time"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var taskDateInvalid = rule{Check: &check.Check{
	Code:     "task-date-invalid",
	Severity: plan.Information,
	Summary:  "A progress-log task has begun and has no date, or its date is misspelt, impossible or out of order.",
	Explanation: "The timeline pane files such a task under Planned. A date that can mean only one day is respelt " +
		"safely; otherwise the fixes offer each reading, or the day of the file's last change. A task dated before the " +
		"one above it is a hint, since the skill's hook restores only the end of the log.",
	Hint: "planls check --fix, or end the heading with (YYYY-MM-DD)",
}, Run: func(l *Log, r *check.Report) {
	var above *Task
	for _, t := range l.Tasks {
		if len(t.Steps) == 0 && !t.hasGoalLine() {
			continue
		}
		faulty := t.reportDate(l.plan.ModTime.Format(time.DateOnly), r)
		if t.Date == "" {
			continue
		}
		if !faulty && above != nil && t.Date < above.Date && !l.paneOnly {
			r.Add(t.date.written, "this task is dated before the one above it (%s), but new tasks belong last", above.Date).As(plan.Hint).
				See(l.plan.Range(above.Heading), "the later task").
				Remedy = above.moveLast
		}
		above = t
	}
}}

func (t *Task) reportDate(guess string, r *check.Report) bool {
	written := t.outline.In(t.date.written)
	switch {
	case written == "" && plan.Count(t.Steps).Complete > 0:
		r.Add(t.heading.Text, "task '%s' has begun but has no date, so the timeline pane files it under Planned", t.Title).
			Fix(edit.Offer("Date it "+guess, t.redate(guess)))
	case written == "", t.date.drawn && t.Date != "":
		return false
	case t.Date != "":
		r.Add(t.date.written, "the timeline pane misses the date '%s'; the heading must end in '(%s)'", written, t.Date).
			Fix(edit.Fix{Title: "End the heading in (" + t.Date + ")", Safe: t.date.bracketed, Edits: []edit.Edit{t.redate(t.Date)}})
	default:
		check.UnclearDay(r, t.date.written, written, guess, func(day string) edit.Fix { return edit.Offer("Date it "+day, t.redate(day)) })
	}
	return true
}

// redate rewrites the heading to the end of its line, where closing # marks may stand.
func (t *Task) redate(day string) edit.Edit {
	text := t.heading.Text
	text.End = source.LineAt(t.outline.Text, text.End).End
	return edit.Replace{Span: text, Text: t.Title + " (" + day + ")"}
}

func (t *Task) moveLast() []edit.Fix {
	text := t.outline.Text
	moved := source.WithoutLoneCR(t.Span.Trim(text).In(text))
	return []edit.Fix{edit.Offer("Move '"+t.Title+"' last",
		edit.Replace{Span: t.Span}, edit.Block(text, source.Span{End: len(text)}, strings.ReplaceAll(moved, "\r\n", "\n")))}
}
