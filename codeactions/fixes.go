package codeactions

import (
	"cmp"
	"slices"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Fixes lists the remedies for a finding.
func Fixes(n *lineage.Node, finding check.Finding) []edit.Fix { return graded(n, finding.Fixes()) }

// SafeEdits gathers the fixes for one file that may be applied unasked, leaving out any that overlap an
// earlier one. Those come up again once the first are applied.
func SafeEdits(n *lineage.Node, findings []check.Finding) []edit.Edit {
	var edits []edit.Edit
	var taken []bool // for each offset, whether a fix already touches it
	isTaken := func(s source.Span) bool { return slices.Contains(taken[s.Start:s.End+1], true) }
	for _, finding := range findings {
		if !finding.HasSafeFix {
			continue
		}
		fixes := Fixes(n, finding)
		i := slices.IndexFunc(fixes, func(fix edit.Fix) bool { return fix.Safe })
		if i < 0 {
			continue
		}
		spans := replacedSpans(fixes[i])
		for _, s := range spans {
			taken = append(taken, make([]bool, max(0, s.End+1-len(taken)))...)
		}
		if slices.ContainsFunc(spans, isTaken) {
			continue
		}
		edits = append(edits, fixes[i].Edits...)
		for _, s := range spans {
			for at := s.Start; at <= s.End; at++ {
				taken[at] = true
			}
		}
	}
	return edits
}

func replacedSpans(fix edit.Fix) (spans []source.Span) {
	for _, w := range fix.Edits {
		if r, ok := w.(edit.Replace); ok {
			spans = append(spans, r.Span)
		}
	}
	return spans
}

// graded makes titles printable, and warns of edits to an attested plan.
func graded(n *lineage.Node, fixes []edit.Fix) []edit.Fix {
	fixes = slices.Clone(fixes)
	for i := range fixes {
		fix := &fixes[i]
		fix.Title = source.Printable(fix.Title)
		if n.Attested && slices.ContainsFunc(fix.Edits, func(e edit.Edit) bool { return editsText(e, n.Path) }) {
			fix.Title, fix.Safe = fix.Title+" (breaks the attestation)", false
		}
	}
	return fixes
}

func editsText(e edit.Edit, lead string) bool {
	if declared, ok := e.(edit.Declare); ok {
		return declared.Key == plan.KeyStatus && status.Status(declared.Value).Rank() >= 0
	}
	r, ok := e.(edit.Replace)
	return ok && cmp.Or(r.Path, lead) == lead
}
