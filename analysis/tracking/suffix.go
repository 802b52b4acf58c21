package tracking

import (
	"strings"

	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var suffixMismatch = rule{Check: &check.Check{
	Code:     "suffix-mismatch",
	Severity: plan.Warning,
	Summary:  "A plan-tracking name has a misspelt suffix, two suffixes, or one that differs from the last status block.",
	Explanation: "Without its suffix a finished plan counts as active for ever. A rename by the fix takes the links " +
		"along. An active plan whose last block says blocked may have been unblocked, and gets only a hint.",
	Hint: "rename the file, or add the block that its suffix calls for",
}, Run: func(rec *record, r *check.Report) {
	stem, meant := rec.cutMisspeltSuffix()
	switch last := rec.last; {
	case meant != nil && rec.state != active:
		r.AddAt(rec.TitleAt, "the file name has two suffixes, and only '%s' counts", rec.state.suffix).
			Fix(rec.renameTo(stem, rec.state))
	case meant != nil:
		r.AddAt(rec.TitleAt, "the suffix '%s' is not '%s', so the plan counts as active", rec.stem[len(stem):], meant.suffix).
			Fix(rec.renameTo(stem, meant))
	case last == nil || last.state == rec.state:
	case rec.state == active:
		finding := r.Add(last.Text, "this block says %s, but the file name has no '%s', so the plan counts as active", last.name, last.suffix).
			Fix(rec.renameTo(stem, last.state))
		if last.state == blocked {
			finding.As(plan.Hint)
		}
	default:
		r.Add(last.Text, "this block says %s, but the file name says %s", last.name, rec.state.name).
			Fix(rec.renameTo(stem, last.state), rec.addOwnBlock())
	}
}}

// cutMisspeltSuffix finds a state at the end of the stem. In lower case that takes a block to
// back it up, since "get-it-done" is an innocent name.
func (rec *record) cutMisspeltSuffix() (stem string, meant *state) {
	i := strings.LastIndexAny(rec.stem, "-_. ")
	if i <= 0 || rec.stem[:i] == datePrefix(rec.stem) {
		return rec.stem, nil
	}
	word := rec.stem[i+1:]
	switch strings.ToUpper(word) {
	case "DONE", "COMPLETE", "COMPLETED":
		meant = done
	case "BLOCKED":
		meant = blocked
	case "ABANDONED":
		meant = abandoned
	}
	backed := rec.state == active && (rec.last != nil && rec.last.state == meant || rec.stem[i] == '.')
	if meant == nil || word != strings.ToUpper(word) && !backed {
		return rec.stem, nil
	}
	return rec.stem[:i], meant
}

// addOwnBlock is the fix that appends the block for the plan's suffix.
func (rec *record) addOwnBlock() edit.Fix {
	text, block := rec.Doc.Text, rec.writeBlock(rec.state, convention.Marking{Placeholders: true, Now: rec.ModTime})
	return edit.Offer("Add a "+rec.state.heading+" block", edit.Block(text, source.Span{End: len(text)}, block))
}
