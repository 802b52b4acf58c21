package server

import (
	"go.lsp.dev/protocol"

	"planls/analysis/lineage"
)

// definition leads from a reference to its plan, and from a plan's own head to its parent.
// Between a plan and its companions it leads both ways.
func (r *request) definition(params *protocol.DefinitionParams) ([]protocol.Location, error) {
	c := r.cursor(params.TextDocumentPositionParams)
	if c.Subject == nil {
		return nil, nil
	}
	n, shown := c.Subject, c.In
	var locations []protocol.Location
	switch owner := n.Graph().At(n.CompanionOf); {
	case c.Reference:
		locations = append(locations, r.titleLocation(c.Subject))
	case shown.Doc.Header.Inside.Contains(c.Offset) && !shown.TitleAt.Span().Contains(c.Offset):
	case owner != nil:
		locations = append(locations, r.titleLocation(owner))
	case n.Parent() != nil:
		locations = append(locations, r.titleLocation(n.Parent()))
	default:
		for _, path := range n.Companions {
			locations = append(locations, protocol.Location{URI: r.uriOf(path)})
		}
	}
	return locations, nil
}

// references lists a tag's plans, or a plan's children and the places that name it.
func (r *request) references(params *protocol.ReferenceParams) ([]protocol.Location, error) {
	c := r.cursor(params.TextDocumentPositionParams)
	var locations []protocol.Location
	if c.Tag != "" {
		for _, n := range r.corpus.Graph().Plans() {
			if tag := n.Stored.Tag(c.Tag); tag != nil {
				locations = append(locations, r.location(n.Path, tag.At))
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
	for _, o := range c.Subject.Referrers(r.corpus.Expand) {
		referring[o.In] = true
		locations = append(locations, r.location(o.In.Path, o.At))
	}
	for _, child := range c.Subject.Children() {
		if !referring[child] {
			locations = append(locations, r.titleLocation(child))
		}
	}
	return locations, nil
}

// documentLink leaves Markdown links to the editor's own Markdown support.
func (r *request) documentLink(params *protocol.DocumentLinkParams) ([]protocol.DocumentLink, error) {
	n := r.shownAt(params.TextDocument.URI)
	if n == nil {
		return nil, nil
	}
	var links []protocol.DocumentLink
	for _, o := range n.OccurrencesIn(lineage.Everywhere) {
		if o.Form != lineage.AsLink {
			links = append(links, protocol.DocumentLink{Range: r.rangeOf(o.At), Target: new(r.uriOf(o.Target.Path))})
		}
	}
	return links, nil
}
