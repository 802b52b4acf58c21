package tracking

import (
	"cmp"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var planEmpty = rule{Check: &check.Check{
	Code:        "plan-empty",
	Severity:    plan.Error,
	Summary:     "A plan-tracking plan holds nothing but white space.",
	Explanation: "It still counts as a plan. The fix writes an outline to fill in.",
	Hint:        "write the plan, or delete the file",
}, Run: func(rec *record, r *check.Report) {
	if !rec.Doc.IsBlank() {
		return
	}
	text, day := rec.Doc.Text, datePrefix(rec.stem)
	title := strings.TrimSpace(strings.ReplaceAll(strings.TrimPrefix(rec.stem, day), "-", " "))
	whole := source.Span{Start: source.LineAt(text, 0).Start, End: len(text)}
	r.Add(source.At(whole.Start), "the plan is empty").
		Fix(edit.Offer("Write an outline", edit.Replace{Span: whole, Text: skeleton(cmp.Or(day, rec.guessedDay()), title)}))
}}

// reportLateTitle reports a title that the original verifier misses, since it looks only at line 1.
func (rec *record) reportLateTitle(r *check.Report) {
	text, title := rec.Doc.Text, rec.Doc.Heading
	first := source.LineAt(text, 0)
	if title == nil || title.Line.Start == first.Start || strings.HasPrefix(first.In(text), "#") {
		return
	}
	finding := r.Add(title.Line, "the title is not on line 1, where plan-tracking looks for it")
	if above := (source.Span{Start: first.Start, End: title.Line.Start}); above.Trim(text).Empty() {
		finding.Fix(edit.Safe("Remove the blank lines above the title", edit.Replace{Span: above}))
	} else {
		finding.As(plan.Hint) // a header or a comment is there on purpose
	}
}
