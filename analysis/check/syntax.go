package check

import (
	"strings"
	"unicode/utf8"

	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// The checks in this file find text that is not read as its author meant.

// InvalidEncoding reports the first byte that is not UTF-8 text.
var InvalidEncoding = &Check{
	Code:     "invalid-encoding",
	Severity: plan.Warning,
	Summary:  "The file is neither UTF-8 nor UTF-16 with a byte order mark.",
	Explanation: "planls guesses no encoding: it shows the other bytes as `�`, and an edit keeps them. A file with NUL " +
		"bytes, such as UTF-32 or unmarked UTF-16, is never edited.",
	Hint: "save the file as UTF-8",
	File: func(p *plan.Parsed, r *Report) {
		for _, doc := range p.Read() {
			text := doc.Text
			if at := strings.IndexByte(text, 0); at >= 0 {
				r.AddAt(doc.Locate(source.Span{Start: at, End: at + 1}), "the file is not UTF-8 text: it holds NUL bytes, as UTF-32 and "+
					"UTF-16 without a byte order mark do, so it cannot be edited")
			} else if !utf8.ValidString(text) {
				at := firstInvalid(text)
				r.AddAt(doc.Locate(source.Span{Start: at, End: at + 1}), "the file is not valid UTF-8: the first invalid byte is 0x%02X", text[at])
			}
		}
	},
}

func firstInvalid(text string) int {
	for at, r := range text {
		if r == utf8.RuneError && !strings.HasPrefix(text[at:], string(utf8.RuneError)) {
			return at
		}
	}
	return -1
}

// malformedFrontmatter reports what the header's reader complained of.
var malformedFrontmatter = &Check{
	Code:     "malformed-frontmatter",
	Severity: plan.Warning,
	Summary:  "The header is invalid YAML, repeats a key, or is never closed.",
	Explanation: "Other tools may drop it whole; planls reads the lines it understands. The usual cause is a bare `: ` " +
		"in a value, which the fix quotes. An unclosed header cannot be edited.",
	Hint: "planls check --fix, or mend the line by hand",
	File: func(p *plan.Parsed, r *Report) {
		for _, problem := range p.Doc.Header.Problems {
			finding := r.Add(problem.Span, "%s", problem.Message)
			if !problem.Earlier.Empty() {
				finding.See(p.Range(problem.Earlier), "first used here")
			}
			if mend := problem.Mend; mend != nil {
				finding.Fix(edit.Fix{Title: mend.Title, Safe: mend.Safe, Edits: []edit.Edit{edit.Replace{Span: mend.Span, Text: mend.Text}}})
			}
		}
	},
}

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
