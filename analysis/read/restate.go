package read

import (
	"strings"

	"planls/analysis/edit"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Restate is the edits that make a plan's status line, and a "status" or "state" key that is not
// ours, agree with a status.
func Restate(p *plan.Parsed, to status.Status) (edits []edit.Edit) {
	text := p.Doc.Text
	reword := func(at source.Span, isKey bool) {
		reworded := status.Reword(at.In(text), to, isKey)
		if reworded == at.In(text) {
			return
		}
		if open, struck := strings.CutSuffix(reworded, "~~"); struck && !isKey && !strings.Contains(at.In(text), "~~") {
			if end := sentenceEnd(p.Doc.Outline, at); end > at.End {
				reworded, edits = open, append(edits, edit.Insert(end, "~~"))
			}
		}
		edits = append(edits, edit.Replace{Span: at, Text: reworded})
	}
	for _, entry := range statusKeys(p) {
		// A value with escapes, or over several lines, is not written as it reads.
		if at := entry.Span.TrimFunc(text, func(r rune) bool { return strings.ContainsRune(`"'`, r) }); at.In(text) == entry.Value {
			reword(at, true)
		}
	}
	if value, ok := statusLine(p); ok && saidOfPlan(p.Doc, value) != to {
		reword(value, false)
	}
	return edits
}

// sentenceEnd follows a value that is wrapped onto the next lines, up to a full stop or another label.
func sentenceEnd(o *outline.Outline, value source.Span) int {
	end := value.End
	for _, line := range o.LinesIn(source.Span{Start: source.NextLine(o.Text, end), End: len(o.Text)}) {
		_, labelled := o.Label(line.Span)
		adjoins := source.LineAt(o.Text, line.Start).Start == source.NextLine(o.Text, end)
		if labelled || line.Item || !adjoins || source.LineAt(o.Text, end).End != end || o.Text[end-1] == '.' {
			break
		}
		end = line.End
	}
	return end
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
