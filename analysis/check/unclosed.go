package check

import (
	"strings"

	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// unclosedFence reports a code block or comment that swallows steps.
var unclosedFence = &Check{
	Code:     "unclosed-fence",
	Severity: plan.Warning,
	Summary:  "A code fence or an HTML comment is never closed, and swallows steps.",
	Explanation: "The fix closes it above the first heading or step in it. An example that has fences of its own needs a " +
		"longer one around it.",
	Hint: "close the block where the code or comment ends",
	File: func(p *plan.Parsed, r *Report) {
		text := p.Doc.Text
		for _, u := range p.Doc.Outline.Unclosed {
			what, closer := "code fence", u.Opener.In(text)
			if closer == "<!--" {
				what, closer = "comment", "-->"
			}
			indent := strings.Repeat(" ", u.Opener.Start-source.LineAt(text, u.Opener.Start).Start)
			lastLine := source.LineAt(text, source.Span{End: u.Resume}.Trim(text).End)
			r.Add(u.Opener, "this %s is never closed, and hides %s", what, source.Count(len(u.Boxes), "step")).
				See(p.Range(u.Boxes[0].Span), "the first hidden step").
				Fix(edit.Offer("Close the "+what, edit.Insert(lastLine.End, "\n"+indent+closer)))
		}
	},
}
