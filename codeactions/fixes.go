package codeactions

import (
	"cmp"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Fixes lists the remedies for a finding.
func Fixes(n *lineage.Node, finding check.Finding) []edit.Fix {
	return withWarnings(n, finding.Fixes())
}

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

// withWarnings makes titles printable, and warns of edits to an attested plan.
func withWarnings(n *lineage.Node, fixes []edit.Fix) []edit.Fix {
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

// Advice says in a sentence how to mend a finding, for an agent, which cannot run a quick fix.
func Advice(n *lineage.Node, finding check.Finding) string {
	var titles []string
	for _, fix := range Fixes(n, finding) {
		titles = append(titles, fix.Title)
	}
	advice := strings.Join(titles[:min(len(titles), mostOfAKind)], "; or ")
	if c, err := analysis.CheckFor(finding.Code); err == nil {
		hint := strings.NewReplacer("set <id>", "set "+n.ID(), "keep <id>", "keep "+n.ID()).Replace(c.HintFor(n.Plan))
		if advice == "" || c.OwnerOnly {
			advice = hint
		} else if !n.NoHeader {
			advice += " (" + hint + ")"
		}
	}
	return source.Printable("Fix: " + advice)
}

// StaysWithin reports whether a fix only edits the text of one of a plan's files.
func StaysWithin(n *lineage.Node, path string, fix edit.Fix) bool {
	return !slices.ContainsFunc(fix.Edits, func(e edit.Edit) bool {
		switch e := e.(type) {
		case edit.Replace:
			return cmp.Or(e.Path, path) != path
		case edit.Set, edit.Unset, edit.Tags:
			return n.NoHeader // they go to the state file
		case edit.Declare:
			return n.NoHeader || n.Declared.From == plan.FromSuffix
		}
		return true
	})
}
