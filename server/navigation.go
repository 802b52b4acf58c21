package server

import (
	"cmp"
	"slices"

	"go.lsp.dev/protocol"

	"planls/analysis/lineage"
	"planls/analysis/plan"
)

// definition leads from a reference to its plan, from a path or a symbol to the code, and from a plan's own head to its parent.
// Between a plan's leading file and its parts it leads both ways.
func (r *request) definition(params *protocol.DefinitionParams) ([]protocol.Location, error) {
	if target, ok := r.cited(params.TextDocumentPositionParams); ok {
		return r.locations(target.Definitions), nil
	}
	c := r.cursor(params.TextDocumentPositionParams)
	n := c.Subject
	var locations []protocol.Location
	switch {
	case n == nil:
		locations = r.codeLocations(c)
	case c.Reference && c.File != n.Path:
		locations = append(locations, protocol.Location{URI: r.uriOf(c.File)})
	case c.Reference || c.File != n.Path:
		locations = append(locations, r.titleLocation(n))
	case c.Doc.Header.Inside.Contains(c.Offset) && !c.Doc.Title.Contains(c.Offset):
		locations = r.codeLocations(c) // Cursor keeps its steps there
	case n.Parent() != nil:
		locations = append(locations, r.titleLocation(n.Parent()))
	default:
		for _, path := range n.Parts {
			locations = append(locations, protocol.Location{URI: r.uriOf(path)})
		}
	}
	return locations, nil
}

// references lists what cites a requirement or task, a tag's plans, or a plan's children and the places that name it.
func (r *request) references(params *protocol.ReferenceParams) ([]protocol.Location, error) {
	if target, ok := r.cited(params.TextDocumentPositionParams); ok {
		if params.Context.IncludeDeclaration {
			return r.locations(slices.Concat(target.Definitions, target.Citations)), nil
		}
		return r.locations(target.Citations), nil
	}
	c := r.cursor(params.TextDocumentPositionParams)
	var locations []protocol.Location
	if c.Tag != "" {
		for _, n := range c.In.Peers() {
			if tag := n.Stored.Tag(c.Tag); tag != nil {
				locations = append(locations, r.location(tag.At))
			}
		}
		return locations, nil
	}
	if c.Subject == nil {
		return nil, nil
	}
	if params.Context.IncludeDeclaration {
		locations = append(locations, r.titleLocation(c.Subject))
	}
	referring := map[*lineage.Node]bool{}
	var stale error
	documents := func(n *lineage.Node) []*plan.Document {
		p, err := r.snapshot().Open(n)
		if stale = cmp.Or(stale, err); err != nil {
			return nil
		}
		return p.All()
	}
	for _, o := range c.In.Graph().Referrers([]*lineage.Node{c.Subject}, documents) {
		referring[o.In] = true
		locations = append(locations, r.location(o.At))
	}
	for _, child := range c.Subject.Children() {
		if !referring[child] {
			locations = append(locations, r.titleLocation(child))
		}
	}
	return locations, stale
}

// documentLink leaves Markdown links to the editor's own Markdown support.
func (r *request) documentLink(params *protocol.DocumentLinkParams) ([]protocol.DocumentLink, error) {
	n := r.shownAt(params.TextDocument.URI)
	if n == nil {
		return nil, nil
	}
	var links []protocol.DocumentLink
	for _, o := range n.OccurrencesIn(n.file, lineage.Everywhere) {
		if o.Form != lineage.AsLink {
			links = append(links, protocol.DocumentLink{Range: r.rangeOf(o.At), Target: new(r.uriOf(o.File))})
		}
	}
	return links, nil
}
