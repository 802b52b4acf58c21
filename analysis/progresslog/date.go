package progresslog

import (
	"cmp"
	"strings"
	"time"

	"planls/analysis/calendar"
	"planls/analysis/outline"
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
