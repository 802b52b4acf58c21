package phased

import (
	"fmt"

	"planls/analysis/check"
	"planls/analysis/source"
)

type rule = check.Rule[*Task]

var rules = check.Rules[*Task]{
	statusUnreadable, statusMissing, miscounted, multipleInProgress, statusStale, currentPhaseMismatch,
	attestationMismatch, attestationMissing, regressed, activePlanStale, ledgerInvalid,
}

// Check implements [convention.Reading].
func (t *Task) Check(r *check.Report) {
	t.reportOpenItems(r.For(check.CompleteWithOpenItems))
	t.reportPlaceholders(r.For(check.PlaceholderLeft))
	t.reportDependencies(r)
	rules.Run(t, r)
}

// addForPhases makes one finding of a fault that several phases share. It stands at the first,
// of which the message speaks, and points to the others.
func (t *Task) addForPhases(r *check.Report, phases []*Phase, at func(*Phase) source.Span, message string) *check.Finding {
	const mostRelated = 10
	others := phases[1:]
	if len(others) > 0 {
		message += fmt.Sprintf(" (and %s)", source.Count(len(others), "more phase"))
	}
	finding := r.Add(at(phases[0]), "%s", message)
	for _, p := range others[:min(len(others), mostRelated)] {
		finding.See(t.plan.Range(at(p)), "also "+p.String())
	}
	return finding
}

// areMany reports whether so many phases share a fault that they get one finding, not one each.
func areMany(phases []*Phase) bool { return len(phases) > 2 }

func statusOf(p *Phase) source.Span  { return p.at }
func headingOf(p *Phase) source.Span { return p.Heading }

// deviations are the ways in which a plan's phases differ from what the scripts read, less
// those that are not worth a finding of their own.
type deviations struct {
	miscount            *miscount
	unreadable, missing []*Phase
}

// findDeviations lets each slip in a plan that follows the template have its finding. A plan
// that is written another way altogether gets one, for whatever matters most.
func (t *Task) findDeviations() deviations {
	d := deviations{miscount: t.findMiscount(), unreadable: t.all(t.isUnreadable)}
	if t.first((*Phase).hasStatus) != nil {
		d.missing = t.all(func(p *Phase) bool { return p.heading != nil && !p.hasStatus() })
	}
	follows := t.first(func(p *Phase) bool { return t.hasScriptLine(p) || !p.marker.Empty() }) != nil
	switch spanish := t.first(t.hasSpanishHeading); {
	case d.miscount != nil && d.miscount.rewritesAll:
		return deviations{miscount: d.miscount}
	case spanish != nil && t.Script != t.Count && d.miscount == nil && len(d.unreadable)+len(d.missing) == 0:
		return deviations{miscount: t.blameHeading(spanish)}
	case follows:
		return d
	case len(d.unreadable) > 0 && (d.miscount == nil || !t.looksComplete()):
		return deviations{unreadable: d.unreadable}
	case d.miscount != nil:
		return deviations{miscount: d.miscount}
	}
	return d
}
