package read

import (
	"slices"

	"planls/analysis/plan"
	"planls/analysis/status"
)

// checkingVerbs open a step that changes nothing, such as "Run the tests".
var checkingVerbs = []string{"verify", "confirm", "check", "validate", "test", "run", "rerun", "manual", "manually", "smoke", "review", "commit"}

// onlyChecksLeft reports whether all that a begun plan leaves open is to verify its work.
func onlyChecksLeft(p *plan.Parsed, topics []topic) bool {
	if p.Measured.Status != status.Partial || !slices.ContainsFunc(p.Doc.Measured, plan.Step.IsOpen) || hidesOpenSteps(p.Doc) {
		return false
	}
	return !slices.ContainsFunc(p.Doc.Measured, func(step plan.Step) bool {
		i := stepsBefore(p.Doc, step.Line.Start)
		return step.IsOpen() && !startsWithCheck(step.Text) && (step.Todo || i == len(topics) || topics[i] != criteria && topics[i] != review)
	})
}

// startsWithCheck passes over a label such as "Step 4:".
func startsWithCheck(text string) bool {
	for _, word := range wordsOf(text) {
		if word != "step" && word != "task" && (word[0] < '0' || word[0] > '9') {
			return slices.Contains(checkingVerbs, word)
		}
	}
	return false
}
