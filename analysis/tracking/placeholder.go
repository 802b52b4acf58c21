package tracking

import (
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// Placeholders, of the original scripts and of our own.
const (
	noResults      = "(Summary pending)"
	noReason       = "(No reason specified)"
	noRemaining    = "(List what remains)"
	noReplacements = "(List if applicable)"
)

func isPlaceholder(value string) bool {
	value = strings.TrimPrefix(value, openBox)
	return strings.HasSuffix(value, "details pending.") || slices.Contains([]string{
		noResults, noReason, noRemaining, noReplacements, "(List what is needed to unblock)", "(Identify what is needed to unblock)",
	}, value)
}

func (rec *record) reportPlaceholders(r *check.Report) {
	o := rec.outline
	for _, b := range rec.blocks {
		if strings.Contains(o.In(b.Text), garbledEmoji) {
			r.Add(b.Text, "the heading has escape codes where a script meant to write %s", b.emoji).
				Fix(edit.Safe("Write "+b.emoji, edit.Replace{Span: b.Text, Text: b.title("")}))
		}
		for _, p := range [...]part{results, remaining, reason, needs, replacements} {
			for _, value := range b.fields[p].values {
				rec.reportPlaceholder(p, b.fields[p], value, r)
			}
		}
	}
}

func (rec *record) reportPlaceholder(p part, f field, value source.Span, r *check.Report) {
	written := rec.outline.In(value)
	if !isPlaceholder(written) {
		return
	}
	finding := r.Add(value, "'%s' still has the placeholder '%s'", f.name, written)
	if p == replacements {
		finding.As(plan.Hint)
	}
	if len(f.values) > 1 && value.Start > f.line.End {
		finding.Fix(edit.Offer("Remove the placeholder", edit.RemoveLine(rec.Doc.Text, value.Start)))
	} else if p == needs || p == replacements {
		finding.Fix(edit.Offer("Write '"+noneRecorded+"'", edit.Replace{Span: value, Text: noneRecorded}))
	}
}
