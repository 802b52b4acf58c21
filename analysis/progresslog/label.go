package progresslog

import (
	"strings"

	"planls/analysis/plan"
)

// labels say who carries a step out, if not the main session.
var labels = []plan.Choice{
	{Value: "(background)", Detail: "One long command that nothing is waiting on yet."},
	{Value: "(subagent)", Detail: "Self-contained work for another agent, once the user approves it."},
}

// cutLabel divides a step's text into its label, without the parentheses, and the rest.
func cutLabel(text string) (label, rest string) {
	for _, label := range labels {
		if rest, ok := strings.CutPrefix(text, label.Value); ok {
			return strings.Trim(label.Value, "()"), strings.TrimSpace(rest)
		}
	}
	return "", text
}
