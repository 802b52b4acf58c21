package phased

import (
	"slices"
	"strings"

	"planls/analysis/source"
	"planls/analysis/status"
)

// A form is one of the three kinds of string that the script looks for.
type form int

const (
	asHeading form = iota // ### Phase
	asLine                // **Status:** complete
	asMarker              // [complete]
)

// A needle is one string that the script looks for.
type needle struct {
	form   form
	status status.Status // empty for a heading
}

// hits are where each needle first occurs on each line that has it, be that code, comment or prose.
type hits map[needle][]source.Span

func (l language) search(text string) hits {
	found := hits{{form: asHeading}: onEachLine(text, l.heading())}
	for _, s := range Statuses {
		found[needle{asLine, s}] = onEachLine(text, l.statusLine(s))
		found[needle{asMarker, s}] = onEachLine(text, marker(s))
	}
	return found
}

func onEachLine(text, wanted string) (spans []source.Span) {
	for from := 0; ; {
		n := strings.Index(text[from:], wanted)
		if n < 0 {
			return spans
		}
		spans = append(spans, source.Span{Start: from + n, End: from + n + len(wanted)})
		from = source.NextLine(text, from+n)
	}
}

func (h hits) count(f form, s status.Status) int32 { return int32(len(h[needle{f, s}])) }

func (h hits) hasLines() bool {
	return h.count(asLine, status.Complete)+h.count(asLine, status.Partial)+h.count(asLine, status.NotStarted) > 0
}

// tally is the script's count. The English script takes the commoner form of each status, and
// the others look at markers only when there is no status line.
func (l language) tally(h hits) status.Tally {
	count := func(s status.Status) int32 {
		if l != english && h.hasLines() {
			return h.count(asLine, s)
		}
		return max(h.count(asLine, s), h.count(asMarker, s))
	}
	return status.Tally{
		Total:    h.count(asHeading, ""),
		Complete: count(status.Complete), Partial: count(status.Partial), NotStarted: count(status.NotStarted),
	}
}

// looksComplete reports whether the script calls the plan complete although it is not.
func (t *Task) looksComplete() bool {
	return t.Script.Total > 0 && t.Script.Complete == t.Script.Total && t.Count.Complete < t.Count.Total
}

func (t *Task) hasScriptHeading(p *Phase) bool {
	return p.heading != nil && strings.Contains(t.outline.In(p.Heading), t.language.heading())
}

func (t *Task) hasScriptLine(p *Phase) bool {
	return p.Stated != "" && strings.HasPrefix(t.outline.In(p.line), t.language.statusLine(p.Stated))
}

func (t *Task) hasScriptMarker(p *Phase) bool {
	return p.Stated != "" && t.outline.In(p.marker) == marker(p.Stated)
}

func (t *Task) isUnreadable(p *Phase) bool {
	return !p.line.Empty() && !t.hasScriptLine(p) && !t.hasScriptMarker(p)
}

// hasForeignLabel reports whether a status line is just as another language would write it.
func (t *Task) hasForeignLabel(p *Phase) bool {
	return p.Stated != "" && slices.ContainsFunc(append([]language{english, spanish}, translations...), func(l language) bool {
		return strings.HasPrefix(t.outline.In(p.line), l.statusLine(p.Stated))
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
