package read

import (
	"strings"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// Summary is the first line of running text below the title, or "".
// A labelled line counts only if it states the goal.
func Summary(doc *plan.Document) string {
	const longest = 100
	o := doc.Outline
	for _, line := range o.LinesIn(source.Span{Start: doc.Title.End, End: o.Above(2).End}) {
		label, labelled := o.Label(line.Span)
		isGoal := label.Is("Goal", "Objective", "Summary") && !label.Value.Empty()
		if isGoal {
			line.Span = label.Value
		}
		if isGoal || line.Depth == 0 && !line.Quoted && (!labelled || strings.Count(label.Name, " ") > 2) {
			return strings.Clone(source.Printable(source.Clip(o.In(line.Span), longest)))
		}
	}
	return ""
}
