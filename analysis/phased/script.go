package phased

import (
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

func (e edition) search(text string) hits {
	found := hits{{form: asHeading}: onEachLine(text, e.heading())}
	for _, s := range Statuses {
		found[needle{asLine, s}] = onEachLine(text, e.statusLine(s))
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
func (e edition) tally(h hits) status.Tally {
	count := func(s status.Status) int32 {
		if e != english && h.hasLines() {
			return h.count(asLine, s)
		}
		return max(h.count(asLine, s), h.count(asMarker, s))
	}
	return status.Tally{
		Total:    h.count(asHeading, ""),
		Complete: count(status.Complete), Partial: count(status.Partial), NotStarted: count(status.NotStarted),
	}
}
