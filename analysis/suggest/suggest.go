// Package suggest works out what a user may want to write or pick: completions and searches.
package suggest

import (
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
)

const mostPlans = 50

// Suggestions are the choices for one place in a plan.
type Suggestions struct {
	Span     source.Span // what a choice replaces
	Prefix   string      // goes before its value
	Choices  []plan.Choice
	Searched bool // the choices depend on what is typed, so further typing should ask again
}

// At suggests what to write at an offset in a plan that has its document.
func At(n *lineage.Node, offset int) Suggestions {
	text := n.Doc.Text
	if h := n.Doc.Header; h.Present && (h.Inside.Contains(offset) || h.Unclosed() && offset == h.Span.End) {
		if n.Conventional {
			return Suggestions{}
		}
		return inHeader(n, offset)
	}
	line := source.LineAt(text, offset)
	offset = max(offset, line.Start)
	if i := strings.LastIndex(text[line.Start:offset], "]("); i >= 0 && len(n.Doc.Outline.LinesIn(line))+len(n.Doc.Outline.HeadingsIn(line)) > 0 {
		if typed := (source.Span{Start: line.Start + i + 2, End: offset}); !strings.ContainsAny(typed.In(text), "):#") {
			return links(n, typed)
		}
	}
	if c := analysis.ConventionOf(n.Plan); c != nil && c.Complete != nil && n.CompanionOf == "" {
		span, choices := c.Complete(n.Plan, offset)
		return Suggestions{Span: span, Choices: choices}
	}
	return Suggestions{}
}

func links(n *lineage.Node, typed source.Span) Suggestions {
	others := slices.DeleteFunc(n.Graph().Plans(), func(other *lineage.Node) bool { return !n.CanLinkTo(other) })
	query := typed.In(n.Doc.Text)
	found := Suggestions{Span: typed, Searched: true}
	for _, other := range Search(others, query[strings.LastIndexByte(query, '/')+1:], mostPlans) {
		link := plan.LinkDestination(n.PathTo(other.Path))
		found.Choices = append(found.Choices, plan.Choice{Value: link, Label: other.Label(), Detail: link})
	}
	return found
}

// Parents lists the plans that can be a plan's parent without closing a loop: the likeliest
// first, and then the latest, or else those that match a query.
func Parents(n *lineage.Node, query string, limit int) []*lineage.Node {
	barred := n.Barred()
	var likely []*lineage.Node
	if query == "" {
		likely = n.LikelyParents(min(limit, 5))
	}
	for _, other := range likely {
		barred[other] = true
	}
	others := slices.DeleteFunc(n.Graph().Plans(), func(other *lineage.Node) bool { return barred[other] })
	return append(likely, Search(others, query, limit-len(likely))...)
}
