package progresslog

import (
	"cmp"
	"strings"
	"time"

	"planls/analysis/calendar"
	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A headingDate is a task's heading, divided into its title and what looks like a date.
type headingDate struct {
	title     string
	written   source.Span // empty if nothing looks like a date
	day       string      // YYYY-MM-DD; empty unless what is written can mean only one real day
	bracketed bool        // it ends the heading, in parentheses
	drawn     bool        // the pane takes it for the date
}

const months = `(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*`

var dateLike = source.Pattern(`(?i)\b(?:(?:19|20)\d\d(?:[-/._]\d\d?[-/._]\d\d?(?:[T ]\d\d:\d\d(?::\d\d)?Z?)?\b|[01]\d[0-3]\d\b|年\d\d?月\d\d?日)|` +
	`\d\d?[-/.]\d\d?[-/.]20\d\d\b|\d\d?/\d\d?/\d\d\b|\d\d?[ -]` + months + `[ -]\d{4}\b|` + months + ` \d\d?,? \d{4}\b|YYYY-MM-DD)`)

func readDate(o *outline.Outline, h outline.Heading) headingDate {
	text := o.In(h.Text)
	start, end := findDate(text)
	if start == end {
		return headingDate{title: text}
	}
	before, written, after := text[:start], text[start:end], text[end:]
	d := headingDate{written: source.Span{Start: h.Text.Start + start, End: h.Text.Start + end}}
	if days := calendar.DaysMeant(written); len(days) == 1 {
		d.day = days[0]
	}
	d.bracketed = strings.HasSuffix(before, "(") && after == ")"
	closingMarks := strings.TrimSpace(o.Text[h.Text.End:source.LineAt(o.Text, h.Text.End).End])
	d.drawn = d.bracketed && calendar.IsDayShaped(written) && closingMarks == ""
	for _, pair := range [...][2]string{{"(", ")"}, {"[", "]"}, {"（", "）"}} {
		if strings.HasSuffix(before, pair[0]) && strings.HasPrefix(after, pair[1]) {
			before, after = strings.TrimSuffix(before, pair[0]), strings.TrimPrefix(after, pair[1])
		}
	}
	const separators = " \t\u00a0-–—:,|·"
	d.title = cmp.Or(strings.TrimSpace(strings.TrimRight(before, separators)+" "+strings.TrimLeft(after, separators)), text)
	return d
}

// findDate locates the last date in a heading. The usual form needs no pattern, which takes
// 10 µs for each heading.
func findDate(text string) (start, end int) {
	end = len(text) - len(")")
	start = end - len(time.DateOnly)
	if start > 0 && text[start-1] == '(' && text[end] == ')' && calendar.IsDayShaped(text[start:end]) {
		return start, end
	}
	if strings.ContainsAny(text, "0123456789") || strings.Contains(text, "YYYY") {
		if found := dateLike().FindAllStringIndex(text, -1); found != nil {
			return found[len(found)-1][0], found[len(found)-1][1]
		}
	}
	return 0, 0
}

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
