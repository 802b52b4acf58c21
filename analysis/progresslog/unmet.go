package progresslog

import (
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var unmetGoal = rule{Check: &check.Check{
	Code:     "unmet-goal",
	Severity: plan.Warning,
	Summary:  "A progress-log goal is `No` or `Not run`, and its task has no open step.",
	Explanation: "The task shows as done all the same. The fix adds a step for each such goal. One that is only `Not " +
		"run` is information.",
	Hint: "planls reopen --plan <id>",
}, Run: onEachTask(func(t *Task, r *check.Report) {
	if slices.ContainsFunc(t.Steps, plan.Step.IsOpen) {
		return
	}
	unmet := t.unmetGoals()
	for _, row := range unmet {
		finding := r.Add(row.Row, "Achieved is '%s' for '%s', but the task has no open step", row.Achieved, source.Clip(row.Goal, longestQuote))
		finding.Remedy = func() []edit.Fix { return []edit.Fix{t.addSteps(unmet)} }
		if row.Achieved == notRun {
			finding.As(plan.Information)
		}
	}
})}

func isUnmet(row plan.Evidence) bool { return row.Achieved == no || row.Achieved == notRun }

// unmetGoals lists the goals that are not achieved, less those that already have their own open step.
func (t *Task) unmetGoals() (rows []plan.Evidence) {
	open := map[string]bool{}
	for _, step := range t.Steps {
		open[step.Text] = open[step.Text] || step.IsOpen()
	}
	for _, row := range t.Evidence {
		if isUnmet(row) && !open[stepFor(row)] {
			rows = append(rows, row)
		}
	}
	return rows
}

func stepFor(row plan.Evidence) string {
	if row.Achieved == notRun {
		return "Check the goal: " + row.Goal
	}
	return "Meet the goal: " + row.Goal
}

// addSteps is the fix that gives some of the task's unmet goals a step each, after its last one.
func (t *Task) addSteps(rows []plan.Evidence) edit.Fix {
	title := "Add a step for the unmet goal"
	if len(rows) > 1 {
		title = "Add steps for " + source.Count(len(rows), "unmet goal")
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		lines[i] = "- [ ] " + stepFor(row)
	}
	text, steps := t.outline.Text, strings.Join(lines, "\n")
	if len(t.Steps) == 0 {
		return edit.Offer(title, edit.Block(text, source.Span{Start: t.Span.Start, End: t.table.Span.Start}, steps))
	}
	// Indented lines below the last step are part of it.
	end := source.LineAt(text, t.Steps[len(t.Steps)-1].Line.Start).End
	for next := source.NextLine(text, end); next < t.Span.End; next = source.NextLine(text, end) {
		line := source.LineAt(text, next)
		if content := line.Trim(text); content.Empty() || content.Start == line.Start {
			break
		}
		end = line.End
	}
	return edit.Offer(title, edit.Insert(end, "\n"+steps))
}
