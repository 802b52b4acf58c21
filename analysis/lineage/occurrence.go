package lineage

import (
	"slices"
	"strings"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// An Occurrence is a place in one plan that names another.
type Occurrence struct {
	In, Target *Node
	At         source.Range
	Written    string
	Form       Form
	Labelled   bool // a label such as "Parent:" leads to it
}

// Form is the way in which an occurrence names its target.
type Form uint8

// The forms of occurrences.
const (
	AsKey  Form = iota // the value of parent or superseded_by
	AsLink             // a Markdown link's destination
	AsPath             // a path in prose or in backticks
	AsID               // an id in prose
)

// OccurrencesIn lists the places within a span of this plan that name a plan, in order.
// Ids in plain prose are found only if the plan has its document.
func (n *Node) OccurrencesIn(within source.Span) []Occurrence {
	return n.occurrences(within, func(string) bool { return true })
}

// Everywhere is a span that holds any plan.
var Everywhere = source.Span{End: plan.MaxBytes}

func (n *Node) occurrences(within source.Span, worthResolving func(written string) bool) []Occurrence {
	var found []Occurrence
	for _, field := range n.Stored.Fields {
		holdsID := field.Key == plan.KeyParent || field.Key == plan.KeySupersededBy
		if holdsID && field.At.Span().Touches(within) && worthResolving(field.Value) {
			if target := n.storedLink(field).Node; target != nil {
				found = append(found, Occurrence{n, target, field.At, field.Value, AsKey, false})
			}
		}
	}
	for _, ref := range n.Refs {
		if !ref.At.Span().Touches(within) || !worthResolving(ref.Target) {
			continue
		}
		form := AsID
		if ref.Link {
			form = AsLink
		} else if plan.IsMarkdown(ref.Target) {
			form = AsPath
		}
		if target := n.Target(ref); target != nil {
			found = append(found, Occurrence{n, target, ref.At, ref.Target, form, ref.Role != plan.Mentioned})
		}
	}
	if n.Doc != nil {
		found = append(found, n.idsInProse(within, worthResolving)...)
	}
	slices.SortStableFunc(found, func(a, b Occurrence) int { return int(a.At.Start.Offset - b.At.Start.Offset) })
	return slices.CompactFunc(found, func(a, b Occurrence) bool { return a.At.Start == b.At.Start })
}

func (n *Node) idsInProse(within source.Span, worthResolving func(written string) bool) []Occurrence {
	var found []Occurrence
	text := n.Doc.Text
	for piece := range n.Doc.Outline.Prose(Everywhere) {
		if !piece.Touches(within) {
			continue
		}
		for word, isFile := range plan.Names(text, piece) {
			// Within a path or a URL, the word names something else.
			before, after := text[:word.Start], text[word.End:]
			inPath := strings.HasSuffix(before, "/") || strings.HasSuffix(before, "#") || strings.HasSuffix(before, ".") ||
				strings.HasPrefix(after, "/") || len(after) > 1 && after[0] == '.' && 'a' <= after[1] && after[1] <= 'z'
			if isFile || inPath || !worthResolving(word.In(text)) {
				continue
			}
			if target := n.Named(word.In(text)); target != nil && target != n {
				found = append(found, Occurrence{n, target, n.Range(word), word.In(text), AsID, false})
			}
		}
	}
	return found
}

// Referrers lists the places in all plans that name this one. Open is called for each plan that
// may do so, and should give it its document, since the file may have changed under its summary.
func (n *Node) Referrers(open func(*Node)) []Occurrence {
	stem, _ := plan.SplitName(n.Path)
	short := n.ShortID()
	words := []plan.Key{plan.KeyOf(n.Name), plan.KeyOf(short)}
	mayName := func(written string) bool {
		return strings.Contains(written, stem) || strings.Contains(written, n.Name) || strings.HasSuffix(written, short)
	}
	mentionsIn := func(other *Node) []Occurrence {
		return slices.DeleteFunc(other.occurrences(Everywhere, mayName), func(o Occurrence) bool { return o.Target != n })
	}
	var found []Occurrence
	for _, other := range n.graph.Files() {
		if (other == n || !slices.ContainsFunc(words, other.Words.MayHold)) && len(mentionsIn(other)) == 0 {
			continue
		}
		open(other)
		if !other.removed {
			found = append(found, mentionsIn(other)...)
		}
	}
	return found
}
