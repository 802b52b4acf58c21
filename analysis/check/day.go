package check

import (
	"strings"

	"planls/analysis/calendar"
	"planls/analysis/edit"
	"planls/analysis/source"
)

// UnclearDay reports a date that means several days or none. It offers each reading, or else the guess.
func UnclearDay(r *Report, at source.Span, written, guess string, fix func(day string) edit.Fix) {
	days := calendar.DaysMeant(written)
	if len(days) == 0 {
		r.Add(at, "'%s' is not a real day in the form YYYY-MM-DD", written).Fix(fix(guess))
		return
	}
	finding := r.Add(at, "'%s' is ambiguous: it may mean %s", written, strings.Join(days, " or "))
	for _, day := range days {
		finding.Fix(fix(day))
	}
}
