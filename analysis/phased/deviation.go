package phased

import (
	"slices"
	"strings"

	"planls/analysis/status"
)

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

// looksComplete reports whether the script calls the plan complete although it is not.
func (t *Task) looksComplete() bool {
	return t.Script.Total > 0 && t.Script.Complete == t.Script.Total && t.Count.Complete < t.Count.Total
}

func (t *Task) hasScriptHeading(p *Phase) bool {
	return p.heading != nil && strings.Contains(t.outline.In(p.Heading), t.edition.heading())
}

func (t *Task) hasScriptLine(p *Phase) bool {
	return p.Stated != "" && strings.HasPrefix(t.outline.In(p.line), t.edition.statusLine(p.Stated))
}

func (t *Task) hasScriptMarker(p *Phase) bool {
	return p.Stated != "" && t.outline.In(p.marker) == marker(p.Stated)
}

func (t *Task) isUnreadable(p *Phase) bool {
	return !p.line.Empty() && !t.hasScriptLine(p) && !t.hasScriptMarker(p)
}

// hasForeignLabel reports whether a status line is just as another edition would write it.
func (t *Task) hasForeignLabel(p *Phase) bool {
	return p.Stated != "" && slices.ContainsFunc(append([]edition{english, spanish}, translations...), func(e edition) bool {
		return strings.HasPrefix(t.outline.In(p.line), e.statusLine(p.Stated))
	})
}

// surplus is how many more of a status the script counts than a reader. For the empty status it
// compares the totals.
func (t *Task) surplus(s status.Status) int32 { return countOf(t.Script, s) - countOf(t.Count, s) }

// countOf is how many of a tally have a status, or its total for the empty one.
func countOf(tally status.Tally, s status.Status) int32 {
	switch s {
	case status.NotStarted:
		return tally.NotStarted
	case status.Partial:
		return tally.Partial
	case status.Complete:
		return tally.Complete
	}
	return tally.Total
}
