package lineage

import (
	"cmp"
	"slices"
	"strings"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// An Occurrence is a place in one plan that names another.
type Occurrence struct {
	In, Target *Node
	File       string // the one of the target's files that it names
	At         plan.Location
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

// OccurrencesIn lists the places within a span of one of this plan's files that name a plan, in order.
func (n *Node) OccurrencesIn(doc *plan.Document, within source.Span) []Occurrence {
	return n.occurrencesIn(doc, within, func(string) bool { return true })
}

func (n *Node) occurrencesIn(doc *plan.Document, within source.Span, worthResolving func(written string) bool) []Occurrence {
	found := n.summarized(func(at plan.Location, written string) bool {
		return at.Path == doc.Path && at.Span().Touches(within) && worthResolving(written)
	})
	found = append(found, n.idsInProse(doc, within, worthResolving)...)
	slices.SortStableFunc(found, func(a, b Occurrence) int { return int(a.At.Start.Offset - b.At.Start.Offset) })
	return slices.CompactFunc(found, func(a, b Occurrence) bool { return a.At.Start == b.At.Start })
}

// Everywhere is a span that holds any plan.
var Everywhere = source.Span{End: plan.MaxBytes}

// summarized lists the wanted occurrences that a summary holds, which are all but ids in plain prose.
func (n *Node) summarized(wanted func(at plan.Location, written string) bool) []Occurrence {
	var found []Occurrence
	for _, field := range n.Stored.Fields {
		holdsID := field.Key == plan.KeyParent || field.Key == plan.KeySupersededBy
		if holdsID && wanted(field.At, field.Value) {
			if target := n.storedLink(field).Node; target != nil {
				found = append(found, Occurrence{n, target, target.Path, field.At, field.Value, AsKey, false})
			}
		}
	}
	for _, ref := range n.Refs {
		if !wanted(ref.At, ref.Target) {
			continue
		}
		form := AsID
		if ref.Link {
			form = AsLink
		} else if plan.IsMarkdown(ref.Target) {
			form = AsPath
		}
		if target := n.Target(ref); target != nil {
			found = append(found, Occurrence{n, target, n.fileMeant(ref, target), ref.At, ref.Target, form, ref.Role != plan.Mentioned})
		}
	}
	return found
}

func (n *Node) fileMeant(ref plan.Ref, target *Node) string {
	if len(target.Parts) > 0 && plan.IsMarkdown(ref.Target) {
		return cmp.Or(n.Follow(ref).Path, target.Path)
	}
	return target.Path
}

func (n *Node) idsInProse(doc *plan.Document, within source.Span, worthResolving func(written string) bool) []Occurrence {
	var found []Occurrence
	text := doc.Text
	for piece := range doc.Outline.Prose(Everywhere) {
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
				found = append(found, Occurrence{n, target, target.Path, doc.Locate(word), word.In(text), AsID, false})
			}
		}
	}
	return found
}

// Referrers lists the places in all plans that name one of this plan's files. It asks for the
// documents of each plan that may do so.
func (n *Node) Referrers(documents func(*Node) []*plan.Document) []Occurrence {
	short := n.ShortID()
	names := []string{n.Name}
	for _, path := range n.Files() {
		stem, _ := n.graph.SplitName(path)
		names = append(names, stem)
	}
	mayName := func(written string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(written, name) }) || strings.HasSuffix(written, short)
	}
	ofThis := func(o Occurrence) bool { return o.Target == n }
	words := []plan.Key{plan.KeyOf(n.Name), plan.KeyOf(short)}
	var found []Occurrence
	for _, other := range n.graph.Plans() {
		mayHoldID := other != n && slices.ContainsFunc(words, other.Words.MayHold)
		if !mayHoldID && !slices.ContainsFunc(other.summarized(func(_ plan.Location, written string) bool { return mayName(written) }), ofThis) {
			continue
		}
		for _, doc := range documents(other) {
			found = append(found, slices.DeleteFunc(other.occurrencesIn(doc, Everywhere, mayName), func(o Occurrence) bool { return !ofThis(o) })...)
		}
	}
	return found
}
