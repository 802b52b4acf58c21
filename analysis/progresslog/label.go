package progresslog

import (
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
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

var labelMalformed = rule{Check: &check.Check{
	Code:     "label-malformed",
	Severity: plan.Information,
	Summary:  "A progress-log step has a label that is misspelt, or does not come first.",
	Explanation: "The agent may then do the step itself, or start a subagent without asking. Other words in parentheses " +
		"are plain text, as is `(background)` in mid-sentence.",
	Hint: "planls check --fix, or start the step with (background) or (subagent)",
}, Run: onEachTask(func(t *Task, r *check.Report) {
	for _, step := range t.Steps {
		text := source.Span{Start: step.Mark.End, End: step.Line.End}.Trim(t.outline.Text)
		at, label := findLabel(t.outline.Text, text)
		switch written := t.outline.In(at); {
		case step.Label != "" || label == "":
		case at.Start == text.Start:
			r.Add(at, "the label '%s' is spelt '%s'", written, label).
				Fix(edit.Safe("Write it as "+label, edit.Replace{Span: at, Text: label}))
		default:
			before := source.Span{Start: text.Start, End: at.Start}.Trim(t.outline.Text)
			removal := edit.Replace{Span: source.Span{Start: before.End, End: at.End}}
			r.Add(at, "the label '%s' counts only at the start of the step, as '%s'", written, label).
				Fix(edit.Offer("Put "+label+" first", edit.Insert(text.Start, label+" "), removal))
		}
	}
})}

// findLabel finds the first bracketed word that means a label, outside code spans, links and calls.
func findLabel(text string, within source.Span) (at source.Span, label string) {
	const longest = len("( sub-agents )")
	inCode, firstWord := false, within.TrimFunc(text, outline.IsDecoration).Start
	for i := within.Start; i < within.End; i++ {
		if text[i] == '`' {
			inCode = !inCode
		}
		if inCode || text[i] != '(' && text[i] != '[' || i > within.Start && text[i-1] != ' ' && text[i-1] != '*' {
			continue
		}
		length := strings.IndexAny(text[i:min(i+longest, within.End)], ")]")
		if length < 0 || strings.HasPrefix(text[i+length:within.End], "](") {
			continue
		}
		at = source.Span{Start: i, End: i + length + 1}
		for at.Start > within.Start && at.End < within.End && text[at.Start-1] == '*' && text[at.End] == '*' {
			at = source.Span{Start: at.Start - 1, End: at.End + 1}
		}
		switch withoutSeparators.Replace(strings.ToLower(text[i+1 : i+length])) {
		case "background", "bg":
			// Within a sentence it is a word like any other, as in "the colour (background) of the page".
			if at.Start <= firstWord || strings.TrimRight(text[at.End:min(at.End+2, within.End)], ".") == "" {
				return at, labels[0].Value
			}
		case "subagent", "subagents":
			return at, labels[1].Value
		}
	}
	return source.Span{}, ""
}

var withoutSeparators = strings.NewReplacer(" ", "", "-", "", "_", "")
