package tracking

import (
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var completionDateMissing = rule{Check: &check.Check{
	Code:     "completion-date-missing",
	Severity: plan.Information,
	Summary:  "A `-DONE` plan has no `Completion Date:`, or spells that label so that the original scripts miss it.",
	Explanation: "Their journal then sorts it as the newest. The fix offers the day of the file's last change. A label " +
		"is respelt safely.",
	Hint: "add '**Completion Date:** YYYY-MM-DD' to the plan's last block",
}, Run: func(rec *record, r *check.Report) {
	if rec.state == done {
		rec.requireField(date, rec.endDate(), rec.guessedDay(), r)
	}
}}

var reasonMissing = rule{Check: &check.Check{
	Code:     "reason-missing",
	Severity: plan.Information,
	Summary:  "A `-BLOCKED` or `-ABANDONED` plan does not say why.",
	Explanation: "The skill's verifier is content with the bare word anywhere in the file. The fix makes room for a " +
		"reason. A label is respelt safely.",
	Hint: "add '**Reason:** <why>' to the plan's last block",
}, Run: func(rec *record, r *check.Report) {
	if rec.state == blocked || rec.state == abandoned {
		rec.requireField(reason, rec.givenReason(), noReason, r)
	}
}}

// requireField reports a part that the plan's state calls for.
func (rec *record) requireField(p part, given field, standIn string, r *check.Report) {
	b, label := rec.own, rec.state.label(p)
	lacks := "the plan is " + rec.state.name + ", but gives no " + strings.ToLower(label)
	switch {
	case rec.last != b: // the block is for another state, which is the one fault
	case given.filled():
		written := rec.outline.In(given.label)
		// The scripts search for these very characters.
		if !strings.Contains(written, label+":") && (p != reason || !strings.Contains(written, "Reason:")) {
			r.Add(given.label, "the original scripts miss the label '%s'; it is spelt '%s'", written, bold(label)).
				Fix(edit.Safe("Write it as "+bold(label), edit.Replace{Span: given.label, Text: bold(label)}))
		}
	case given.name != "":
		r.Add(given.line, "%s", lacks).Fix(edit.Offer("Write "+standIn, edit.Insert(given.line.End, " "+standIn)))
	case b != nil:
		r.Add(b.Text, "%s", lacks).Fix(edit.Offer("Add "+label+": "+standIn, edit.Block(rec.Doc.Text, b.Line, bold(label)+" "+standIn)))
	default:
		r.AddAt(rec.TitleAt, "%s", lacks).Fix(rec.addOwnBlock())
	}
}

// givenReason looks in the plan's own block, or else below the last one, where an author may have
// left out the heading.
func (rec *record) givenReason() field {
	if rec.own != nil {
		return rec.own.fields[reason]
	}
	below := source.Span{End: len(rec.Doc.Text)}
	if n := len(rec.blocks); n > 0 {
		below.Start = rec.blocks[n-1].Section.End
	}
	return readFields(rec.outline, below)[reason]
}

var partialProgressIncomplete = rule{Check: &check.Check{
	Code:     "partial-progress-incomplete",
	Severity: plan.Information,
	Summary:  "A plan-tracking `Partial Progress` block lacks its date, its Remaining list or its reason.",
	Explanation: "It is the only record of what is left and why. The fix adds the missing parts, with the unfinished " +
		"tasks under Remaining.",
	Hint: "add the date to the heading, a '**Remaining:**' list and a '**Reason:**'",
}, Run: func(rec *record, r *check.Report) {
	for _, b := range rec.partials {
		var lacks []string
		if b.day.Empty() {
			lacks = append(lacks, "date")
		}
		if !b.fields[remaining].filled() {
			lacks = append(lacks, "Remaining list")
		}
		if !b.fields[reason].filled() {
			lacks = append(lacks, "reason")
		}
		if len(lacks) > 0 {
			r.Add(b.Text, "this block has no %s", strings.Join(lacks, " and no ")).
				Remedy = func() []edit.Fix { return []edit.Fix{rec.completePartial(b)} }
		}
	}
}}

func (rec *record) completePartial(b *block) edit.Fix {
	fix := edit.Offer("Add the missing parts")
	if b.day.Empty() {
		fix.Edits = append(fix.Edits, edit.Replace{Span: b.Text, Text: partial.title(rec.guessedDay())})
	}
	_, left := rec.divideWork(nil)
	var appended []string
	for _, missing := range []struct {
		part  part
		value string
	}{{remaining, listOf(openBox, left, noRemaining)}, {reason, " " + noReason}} {
		if f := b.fields[missing.part]; f.name == "" {
			appended = append(appended, bold(string(missing.part))+missing.value)
		} else if !f.filled() {
			fix.Edits = append(fix.Edits, edit.Insert(f.line.End, missing.value))
		}
	}
	if lines := rec.outline.LinesIn(b.Section); len(appended) > 0 {
		content := b.Line // up to its last line of text, since the rule below belongs to the next block
		if len(lines) > 0 {
			content.End = lines[len(lines)-1].End
		}
		fix.Edits = append(fix.Edits, edit.Block(rec.Doc.Text, content, strings.Join(appended, "\n\n")))
	}
	return fix
}
