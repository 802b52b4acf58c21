package lineage

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/naming"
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
	Key        string // the stored key that it is the value of, if any
	Labelled   bool   // a label such as "Parent:" leads to it
}

// Form is the way in which an occurrence names its target.
type Form uint8

// The forms of occurrences.
const (
	AsKey    Form = iota // the value of parent or superseded_by
	AsLink               // a Markdown link's destination
	AsPath               // a path in prose or in backticks
	AsID                 // an id in prose
	AsNumber             // "plan 09"
	AsFolder             // the path of the folder that it lies in
)

// OccurrencesIn lists the places within a span of one of this plan's files that name a plan, in order.
func (n *Node) OccurrencesIn(doc *plan.Document, within source.Span) []Occurrence {
	return n.occurrencesIn(doc, within, func(plan.Ref) bool { return true })
}

func (n *Node) occurrencesIn(doc *plan.Document, within source.Span, worthResolving func(plan.Ref) bool) []Occurrence {
	found := n.summarized(func(ref plan.Ref) bool {
		return ref.At.Path == doc.Path && ref.At.Span().Touches(within) && worthResolving(ref)
	})
	found = append(found, n.idsInProse(doc, within, worthResolving)...)
	slices.SortStableFunc(found, func(a, b Occurrence) int {
		return int(cmp.Or(a.At.Start.Offset-b.At.Start.Offset, b.At.End.Offset-a.At.End.Offset))
	})
	// One place may be read in several ways, as `my plan.md` holds plan.md. The longest stands.
	kept := found[:0]
	for _, o := range found {
		if last := len(kept) - 1; last < 0 || o.At.Start.Offset >= kept[last].At.End.Offset {
			kept = append(kept, o)
		} else if o.At == kept[last].At && o.Labelled {
			kept[last].Labelled = true
		}
	}
	return kept
}

// Everywhere is a span that holds any plan.
var Everywhere = source.Span{End: plan.MaxBytes}

// StateLinks lists the plans that this one's entry in the state file names. They have no place in its own files.
func (n *Node) StateLinks() []Occurrence {
	return n.storedIDs(func(field plan.Field) bool { return field.InState })
}

func (n *Node) storedIDs(wanted func(plan.Field) bool) (found []Occurrence) {
	for _, field := range n.Stored.Fields {
		if (field.Key == plan.KeyParent || field.Key == plan.KeySupersededBy) && field.Ours() && wanted(field) {
			if target := n.storedLink(field).Node; target != nil {
				found = append(found, Occurrence{n, target, target.Path, field.At, field.Value, AsKey, field.Key, false})
			}
		}
	}
	return found
}

// summarized lists the wanted occurrences that a summary holds, which are all but ids in plain prose.
func (n *Node) summarized(wanted func(plan.Ref) bool) []Occurrence {
	found := n.storedIDs(func(field plan.Field) bool {
		return !field.InState && wanted(plan.Ref{Target: field.Value, At: field.At})
	})
	for _, ref := range n.Refs {
		if !wanted(ref) {
			continue
		}
		form := AsID
		switch {
		case ref.Link:
			form = AsLink
		case ref.Numbered:
			form = AsNumber
		case naming.IsMarkdown(ref.Target):
			form = AsPath
		case strings.Contains(ref.Target, "/") && only(n.Resolve(ref.Target)) == nil:
			form = AsFolder
		}
		if target := n.Target(ref); target != nil {
			found = append(found, Occurrence{n, target, n.fileMeant(ref, target), ref.At, ref.Target, form, "", ref.Role != plan.Mentioned})
		}
	}
	return found
}

func (n *Node) fileMeant(ref plan.Ref, target *Node) string {
	if len(target.Parts) > 0 && naming.IsMarkdown(ref.Target) {
		return cmp.Or(n.Follow(ref).Path, target.Path)
	}
	return target.Path
}

func (n *Node) idsInProse(doc *plan.Document, within source.Span, worthResolving func(plan.Ref) bool) []Occurrence {
	var found []Occurrence
	text := doc.Text
	for piece := range doc.Outline.Prose(Everywhere) {
		if !piece.Touches(within) {
			continue
		}
		for word, isFile := range naming.InText(text, piece) {
			// Within a path or a URL, the word names something else.
			before, after := text[:word.Start], text[word.End:]
			inPath := strings.HasSuffix(before, "/") || strings.HasSuffix(before, "#") || strings.HasSuffix(before, ".") ||
				strings.HasPrefix(after, "/") || len(after) > 1 && after[0] == '.' && 'a' <= after[1] && after[1] <= 'z'
			if isFile || inPath || !worthResolving(plan.Ref{Target: word.In(text)}) {
				continue
			}
			if target := n.Named(word.In(text)); target != nil && target != n {
				found = append(found, Occurrence{n, target, target.Path, doc.Locate(word), word.In(text), AsID, "", false})
			}
		}
	}
	return found
}

// Referrers lists the places in all plans that name one of the targets' files. It asks for the
// documents of each plan that may do so.
func (g *Graph) Referrers(targets []*Node, documents func(*Node) []*plan.Document) []Occurrence {
	wanted, names, words := map[*Node]bool{}, map[plan.Key]bool{}, map[uint16]bool{}
	for _, n := range targets {
		wanted[n] = true
		for _, file := range n.Files() {
			stem, _ := g.SplitName(file)
			names[plan.KeyOf(stem)] = true
		}
		names[plan.KeyOf(filepath.Base(n.folder()))] = true
		for _, name := range [...]string{n.Name, n.ShortID()} {
			names[plan.KeyOf(name)], words[uint16(plan.KeyOf(name))] = true, true
		}
	}
	mayName := func(ref plan.Ref) bool {
		base := path.Base(strings.ReplaceAll(ref.Target, `\`, "/"))
		stem, _ := g.SplitName(base)
		return ref.Numbered || names[plan.KeyOf(stem)] || names[plan.KeyOf(base)]
	}
	isWanted := func(o Occurrence) bool { return wanted[o.Target] }
	var found []Occurrence
	for _, other := range g.Plans() {
		if !other.Words.MayHoldAny(words) && !slices.ContainsFunc(other.summarized(mayName), isWanted) {
			continue
		}
		for _, doc := range documents(other) {
			found = append(found, slices.DeleteFunc(other.occurrencesIn(doc, Everywhere, mayName), func(o Occurrence) bool { return !isWanted(o) })...)
		}
	}
	return found
}
