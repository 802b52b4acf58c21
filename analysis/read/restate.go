package read

import (
	"strings"

	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Restate is the edits that make a plan's status line, and a "status" or "state" key that is not
// ours, agree with a status.
func Restate(p *plan.Parsed, to status.Status) (edits []edit.Edit) {
	text := p.Doc.Text
	reword := func(at source.Span, isKey bool) {
		if reworded := status.Reword(at.In(text), to, isKey); reworded != at.In(text) {
			edits = append(edits, edit.Replace{Span: at, Text: reworded})
		}
	}
	for _, key := range [...]string{"status", "state"} {
		if entry := foreignEntry(p, key); entry != nil {
			// A value with escapes, or over several lines, is not written as it reads.
			if at := entry.Span.TrimFunc(text, func(r rune) bool { return strings.ContainsRune(`"'`, r) }); at.In(text) == entry.Value {
				reword(at, true)
			}
		}
	}
	if value, ok := statusLine(p); ok && saidOfPlan(p.Doc, value) != to {
		reword(value, false)
	}
	return edits
}

// WithoutDoneSuffix is a plan's path once its name no longer says that it is finished.
func WithoutDoneSuffix(path string) string {
	_, ending := doneNames.SplitName(path)
	rest := ending
	for _, suffix := range doneNames.Suffixes {
		rest = strings.TrimPrefix(rest, suffix)
	}
	return strings.TrimSuffix(path, ending) + rest
}
