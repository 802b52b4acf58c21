package phased

import (
	"fmt"
	"path/filepath"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var ledgerInvalid = rule{Check: &check.Check{
	Code:     "ledger-invalid",
	Severity: plan.Warning,
	Summary:  "One of the plan's ledgers is empty, or has a line that is not an entry.",
	Explanation: "Broken JSON, blank lines and unknown events skew the agent's summary, and an empty file hides a stall " +
		"from the skill's gate. The fix removes the lines, or the empty file.",
	Hint: "repair or remove the line; planls ledger add writes valid ones",
}, Run: func(t *Task, r *check.Report) {
	for _, l := range t.ledgers {
		if name := filepath.Base(l.path); l.text == "" && !l.unread {
			r.AddAt(t.plan.TitleAt, "%s is empty", name).Fix(edit.Offer("Remove "+name, edit.Remove{Path: l.path}))
		} else if len(l.faults) > 0 {
			t.reportLines(r, l, name)
		}
	}
}}

func (t *Task) reportLines(r *check.Report, l ledger, name string) {
	const mostRelated = 5
	lines, first := source.NewLines(l.text), l.faults[0]
	message := fmt.Sprintf("line %d of %s %s", lines.Position(first.line.Start).Line+1, name, first.why)
	if len(l.faults) > 1 {
		message += fmt.Sprintf(" (and %s)", source.Count(len(l.faults)-1, "more line"))
	}
	finding := r.AddAt(t.plan.TitleAt, "%s", message)
	var valid strings.Builder
	done := 0
	for i, fault := range l.faults {
		if i < mostRelated {
			finding.See(plan.Location{Path: l.path, Range: lines.Range(source.LineAt(l.text, fault.line.Start))}, "this line "+fault.why)
		}
		valid.WriteString(l.text[done:fault.line.Start])
		done = fault.line.End
	}
	valid.WriteString(l.text[done:])
	var mend edit.Edit = edit.Write{Path: l.path, Text: valid.String()}
	if valid.Len() == 0 {
		mend = edit.Remove{Path: l.path}
	}
	finding.Fix(edit.Offer(fmt.Sprintf("Remove %s from %s", source.Count(len(l.faults), "invalid line"), name), mend))
}
