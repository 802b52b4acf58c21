package ops

import (
	"slices"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/codeactions"
)

// An ActionKind says why an action is offered.
type ActionKind int

// The kinds, in the order that they are listed.
const (
	QuickFix ActionKind = iota // it mends one finding
	Offer                      // it can be done here, though nothing is wrong
	FixAll
)

// An Action is something that can be done at a place in a plan. [Apply] takes its edits.
type Action struct {
	edit.Fix
	Kind      ActionKind
	Finding   *check.Finding // for a quick fix
	Preferred bool
}

// Actions lists those of the wanted kinds for the lines of a span in one of a plan's files.
func Actions(s *Snapshot, p *Open, doc *plan.Document, at source.Span, wanted func(ActionKind) bool) (actions []Action) {
	const mostFindings = 20 // a selection may cover hundreds
	findings, fixed := slices.DeleteFunc(s.Fixable(p), func(f check.Finding) bool { return f.At.Path != doc.Path }), 0
	lines := source.Span{Start: source.LineAt(doc.Text, at.Start).Start, End: source.LineAt(doc.Text, at.End).End}
	for _, finding := range findings {
		if wanted(QuickFix) && finding.At.Span().Touches(lines) && fixed < mostFindings {
			fixed++
			fixes := codeactions.Fixes(p.Node, finding)
			for i, fix := range fixes {
				isMenu := len(fixes) > 2 && !fix.Safe // its first item is no better than the others
				actions = append(actions, Action{fix, QuickFix, &finding, i == 0 && !isMenu})
			}
		}
	}
	if wanted(Offer) {
		for _, offer := range append(codeactions.BuiltOffers(p, doc, at), codeactions.Offers(p, doc, at, s, s.Now())...) {
			if !slices.ContainsFunc(actions, func(a Action) bool { return a.Title == offer.Title }) {
				actions = append(actions, Action{Fix: offer, Kind: Offer})
			}
		}
	}
	if safe := codeactions.SafeEdits(p.Node, findings); wanted(FixAll) && len(safe) > 0 {
		actions = append(actions, Action{Fix: edit.Safe("Apply all safe fixes", safe...), Kind: FixAll})
	}
	return actions
}

// StatusOffers are the statuses that a plan can be pinned to, and unpinning if it is pinned.
func StatusOffers(n *lineage.Node) []edit.Fix { return codeactions.StatusOffers(n) }

// StaysWithin reports whether a fix only edits the text of one of a plan's files.
func StaysWithin(n *lineage.Node, path string, fix edit.Fix) bool {
	return codeactions.StaysWithin(n, path, fix)
}
