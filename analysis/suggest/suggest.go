// Package suggest works out what a user may want to write or pick: completions and searches.
package suggest

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/lineage"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/analysis/source"
)

const mostPlans = 50

// Suggestions are the choices for one place in a plan.
type Suggestions struct {
	Span      source.Span // what a choice replaces
	Prefix    string      // goes before its value
	Choices   []plan.Choice
	Continues bool // a choice is a key, after which there is more to suggest
	Searched  bool // the choices depend on what is typed, so further typing should ask again
}

// At suggests what to write at an offset in one of a plan's files.
func At(n *analysis.Open, doc *plan.Document, offset int) Suggestions {
	text := doc.Text
	if top, within := headerAround(doc, offset); within {
		if n.NoHeader || doc != n.Doc {
			return Suggestions{}
		}
		return inHeader(n, top, offset)
	}
	line := source.LineAt(text, offset)
	offset = max(offset, line.Start)
	if i := strings.LastIndex(text[line.Start:offset], "]("); i >= 0 && len(doc.Outline.LinesIn(line))+len(doc.Outline.HeadingsIn(line)) > 0 {
		if typed := (source.Span{Start: line.Start + i + 2, End: offset}); !strings.ContainsAny(typed.In(text), "):#") {
			return links(n.Node, doc, typed)
		}
	}
	if c, ok := n.Parsed.Reading.(convention.Completer); ok {
		span, choices := c.Complete(doc, offset)
		return Suggestions{Span: span, Choices: choices}
	}
	return Suggestions{}
}

func links(n *lineage.Node, doc *plan.Document, typed source.Span) Suggestions {
	others := slices.DeleteFunc(n.Graph().Plans(), func(other *lineage.Node) bool { return !n.CanLinkTo(other) })
	query := typed.In(doc.Text)
	found := Suggestions{Span: typed, Searched: true}
	// The rest of the destination goes too, but not its #fragment, nor prose after a link that is not closed yet.
	if rest := doc.Text[typed.End:source.LineAt(doc.Text, typed.End).End]; strings.Contains(rest, ")") || !strings.Contains(rest, " ") {
		found.Span.End += strings.IndexAny(rest+")", ")# ")
	}
	for _, other := range Search(others, query[strings.LastIndexByte(query, '/')+1:], mostPlans) {
		link := naming.LinkDestination(lineage.Relative(filepath.Dir(doc.Path), other.Path))
		found.Choices = append(found.Choices, plan.Choice{Value: link, Label: other.Label(), Detail: link})
	}
	return found
}

// Parents lists the plans that can be a plan's parent without closing a loop: the likeliest
// first, and then the latest, or else those that match a query.
func Parents(n *lineage.Node, query string, limit int) []*lineage.Node {
	barred := n.Subtree()
	var likely []*lineage.Node
	if query == "" {
		likely = n.LikelyParents(min(limit, 5))
	}
	for _, other := range likely {
		barred[other] = true
	}
	others := slices.DeleteFunc(n.Peers(), func(other *lineage.Node) bool { return barred[other] })
	return append(likely, Search(others, query, limit-len(likely))...)
}
