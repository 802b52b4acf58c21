package progresslog

import (
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

const (
	doneMeans         = "Done means"
	resultPlaceholder = "(a result that can be checked)"
)

var goalMissing = rule{Check: &check.Check{
	Code:        "goal-missing",
	Severity:    plan.Information,
	Summary:     "A progress-log task has no `Goal:` line, while other tasks have one.",
	Explanation: "The evidence table gets its rows from the goal. A goal that does not say what `Done means` is a hint.",
	Hint:        "add 'Goal: <aim>. Done means <result>.' under the heading",
}, Run: func(l *Log, r *check.Report) {
	if l.paneOnly || !slices.ContainsFunc(l.Tasks, (*Task).hasGoalLine) {
		return
	}
	for _, t := range l.Tasks {
		switch {
		case len(t.Steps) == 0:
		case !t.hasGoalLine():
			r.Add(t.heading.Text, "task '%s' has no 'Goal:' line to be verified against", t.Title).
				Fix(edit.Offer("Add a goal", t.addGoal()))
		case t.Goal == "":
			r.Add(t.goalLine, "the goal of task '%s' is empty", t.Title).
				Fix(edit.Offer("Add a goal", edit.Replace{Span: t.goalLine, Text: goalLine(t.Title)}))
		case t.promise() == "":
			r.Add(t.goalLine, "the goal does not say what '%s', so there is no result to check", doneMeans).As(plan.Hint).
				Fix(edit.Offer("Say what done means", t.extendGoal(doneMeans+" "+resultPlaceholder)))
		}
	}
}}

// goalLine states an aim, and leaves room for its result unless the aim already holds one.
func goalLine(aim string) string {
	if _, result := cutDoneMeans(aim); result != "" {
		return "Goal: " + aim
	}
	return "Goal: " + strings.TrimSuffix(aim, ".") + ". " + doneMeans + " " + resultPlaceholder + "."
}

func (t *Task) addGoal() edit.Edit {
	text, line := t.outline.Text, "\n"+goalLine(t.Title)
	// Text straight below would run on as part of the goal.
	if below := t.outline.LinesIn(source.LineAt(text, source.NextLine(text, t.Heading.End))); len(below) > 0 && !below[0].Item {
		line += "\n"
	}
	return edit.Insert(t.Heading.End, line)
}

// extendGoal adds a sentence to the goal.
func (t *Task) extendGoal(sentence string) edit.Edit {
	sentence = " " + sentence + "."
	if !strings.HasSuffix(t.Goal, ".") {
		sentence = "." + sentence
	}
	return edit.Insert(t.goalLine.End, sentence)
}

func (l *Log) reportPlaceholders(r *check.Report) {
	for _, t := range l.Tasks {
		if i := strings.Index(t.outline.In(t.goalLine), resultPlaceholder); i >= 0 {
			at := source.Span{Start: t.goalLine.Start + i, End: t.goalLine.Start + i + len(resultPlaceholder)}
			r.For(check.PlaceholderLeft).Add(at, "the goal still has the placeholder '%s'", resultPlaceholder).As(plan.Hint)
		}
	}
}

// promise is the part of the goal that says what can be checked, or "".
func (t *Task) promise() string {
	_, result := cutDoneMeans(t.Goal)
	return result
}

func cutDoneMeans(goal string) (aim, result string) {
	for i := 0; i+len(doneMeans) <= len(goal); i++ {
		if strings.EqualFold(goal[i:i+len(doneMeans)], doneMeans) {
			return strings.TrimSpace(goal[:i]), strings.TrimLeft(goal[i+len(doneMeans):], " *_:")
		}
	}
	return goal, ""
}

// promisedResults divides the promise into its results. With no promise, the aim is the one result.
func (t *Task) promisedResults() []string {
	aim, promise := cutDoneMeans(t.Goal)
	if promise == "" || strings.HasPrefix(promise, resultPlaceholder) {
		return []string{strings.TrimSuffix(aim, ".")}
	}
	var results []string
	sentence := strings.TrimSuffix(splitOutsideBrackets(promise, ". Design", ". See ")[0], ".") // less a link to a design
	for _, clause := range splitOutsideBrackets(sentence, "; and ", "; ") {
		// A bare "and" or comma may join the words of one result, as in "rows and columns", and so
		// may ", and" at the end of a list.
		parts := splitOutsideBrackets(clause, ", and ")
		if slices.ContainsFunc(parts, func(part string) bool {
			return !strings.Contains(part, " ") || len(splitOutsideBrackets(part, ", ")) > 1
		}) {
			parts = []string{clause}
		}
		results = append(results, parts...)
	}
	return results
}

// splitOutsideBrackets leaves code spans, brackets and quotes whole.
func splitOutsideBrackets(text string, separators ...string) (parts []string) {
	start, closer := 0, byte(0)
	for i := 0; i < len(text); i++ {
		if closer != 0 {
			if text[i] == closer {
				closer = 0
			}
		} else if opener := strings.IndexByte("`\"([", text[i]); opener >= 0 {
			closer = "`\")]"[opener]
		} else if s := slices.IndexFunc(separators, func(s string) bool { return strings.HasPrefix(text[i:], s) }); s >= 0 {
			parts, start = append(parts, text[start:i]), i+len(separators[s])
			i = start - 1
		}
	}
	return append(parts, text[start:])
}
