package progresslog

import (
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

var tickWithoutEvidence = rule{Check: &check.Check{
	Code:     "tick-without-evidence",
	Severity: plan.Hint,
	Summary:  "A progress-log step is ticked, and its line shows no result.",
	Explanation: "This is a guess: text after a comma, colon or dash, a number, a code span or a link all pass for a " +
		"result. A verified task is not checked.",
	Hint: "add the result after a comma, or untick the step",
}, Run: onEachTask(func(t *Task, r *check.Report) {
	for _, step := range t.Steps {
		if step.Status == status.Complete && !t.Verified && step.Text != "" && !showsResult(step.Text) {
			r.Add(step.Line, "'%s' is ticked without a result on its line", source.Clip(step.Text, longestQuote)).
				Fix(edit.Offer("Untick until there is a result", step.Tick(false)))
		}
	}
})}

const longestQuote = 80 // characters of plan text in a message or a title

func showsResult(text string) bool {
	text = strings.TrimRight(text, " ,:;-")
	return strings.ContainsAny(text, "0123456789`,:;(—–→，：；（、") ||
		slices.ContainsFunc([]string{" - ", " -- ", "->", "=>"}, func(dash string) bool { return strings.Contains(text, dash) })
}
