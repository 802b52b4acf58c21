package tracking

import (
	"cmp"
	"path/filepath"
	"strings"
	"time"

	"planls/analysis/calendar"
	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var dateInvalid = rule{Check: &check.Check{
	Code:     "date-invalid",
	Severity: plan.Warning,
	Summary:  "A plan-tracking name has no `YYYY-MM-DD-` prefix, or a date is impossible, misspelt or out of order.",
	Explanation: "Plans and reports are sorted by the text of their dates. The title should agree with the prefix, and " +
		"no status block can be older. A date that can mean only one day is respelt safely; for `04.03.2026` each reading " +
		"is offered.",
	Hint: "planls check --fix, or write the date as YYYY-MM-DD",
}, Run: func(rec *record, r *check.Report) {
	created := rec.checkPrefix(r)
	for _, b := range rec.blocks {
		rec.checkDay(b.day, created, r)
		if f := b.fields[date]; f.filled() && b != rec.own {
			rec.checkDay(f.values[0], created, r)
		}
	}
	if f := rec.endDate(); f.filled() {
		rec.checkDay(f.values[0], created, r)
	}
}}

func isDay(written string) bool {
	_, err := time.Parse(time.DateOnly, written)
	return err == nil
}

// checkPrefix returns the day that the plan was made, or "" if its name does not say.
func (rec *record) checkPrefix(r *check.Report) string {
	var inTitle source.Span
	if h := rec.Doc.Heading; h != nil && h.Text.End-h.Text.Start >= len(time.DateOnly) {
		if span := (source.Span{Start: h.Text.Start, End: h.Text.Start + len(time.DateOnly)}); isDay(rec.outline.In(span)) {
			inTitle = span
		}
	}
	prefix, titled := datePrefix(rec.stem), rec.outline.In(inTitle)
	days, rest := cutLooseDay(rec.stem)
	if len(days) == 0 {
		days = []string{cmp.Or(titled, rec.guessedDay())}
	}
	var renames []edit.Fix
	for _, day := range days {
		renames = append(renames, rec.renameTo(day+"-"+rest, rec.state))
	}
	switch {
	case prefix == "":
		r.AddAt(rec.TitleAt, "the file name does not start with the day the plan was made, as YYYY-MM-DD-").Fix(renames...)
		return ""
	case !isDay(prefix):
		r.AddAt(rec.TitleAt, "the file name starts with '%s', which is not a real day", prefix).Fix(renames...)
		return ""
	case titled != "" && titled != prefix:
		r.Add(inTitle, "the title is dated %s, but the file name %s", titled, prefix).As(plan.Information).
			Fix(edit.Offer("Date the title "+prefix, edit.Replace{Span: inTitle, Text: prefix}), rec.renameTo(titled+"-"+rest, rec.state))
	}
	return prefix
}

// cutLooseDay takes a date in any spelling off the start of a stem. It lists the days that may be meant.
func cutLooseDay(stem string) (days []string, rest string) {
	for n := min(len(stem), len(time.DateOnly)); n >= len("20060102"); n-- {
		days = calendar.DaysMeant(stem[:n])
		if rest = strings.TrimLeft(stem[n:], "-_ "); len(days) > 0 && (rest == "" || rest != stem[n:]) {
			return days, cmp.Or(rest, "plan")
		}
	}
	return nil, strings.TrimPrefix(stem, datePrefix(stem)+"-")
}

func (rec *record) renameTo(stem string, s *state) edit.Fix {
	path := fileName{rec.folder, stem, rec.extension, s}.path()
	return edit.Offer("Rename to "+filepath.Base(path), edit.Move{To: path})
}

func (rec *record) checkDay(at source.Span, created string, r *check.Report) {
	at = at.TrimFunc(rec.outline.Text, outline.IsDecoration)
	if n := len(time.DateOnly); at.End-at.Start > n && calendar.IsDayShaped(rec.outline.In(at)[:n]) {
		at.End = at.Start + n // a time or a note may follow
	}
	written := rec.outline.In(at)
	write := func(day string, safe bool) edit.Fix {
		return edit.Fix{Title: "Write " + day, Safe: safe, Edits: []edit.Edit{edit.Replace{Span: at, Text: day}}}
	}
	switch days := calendar.DaysMeant(written); {
	case written == "":
	case len(days) != 1:
		check.UnclearDay(r, at, written, rec.guessedDay(), func(day string) edit.Fix { return write(day, false) })
	case !isDay(written):
		r.Add(at, "'%s' is not in the form YYYY-MM-DD, so it sorts wrongly", written).Fix(write(days[0], true))
	case written < created:
		r.Add(at, "%s is before the plan was made (%s)", written, created).As(plan.Information).
			Fix(write(max(created, rec.guessedDay()), false))
	}
}
