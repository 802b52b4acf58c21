package server

import (
	"cmp"
	"strings"

	"go.lsp.dev/protocol"

	"planls/analysis/cite"
	"planls/analysis/inline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/suggest"
	"planls/corpus/ops"
)

func (r *request) workspaceSymbol(params *protocol.WorkspaceSymbolParams) ([]protocol.SymbolInformation, error) {
	const most = 200
	var symbols []protocol.SymbolInformation
	for _, n := range suggest.Search(ops.ViewFrom(r.snapshot(), false).Plans(), params.Query, most) {
		about := append([]string{n.ID(), string(n.Status().Status)}, n.Stored.TagNames()...)
		symbols = append(symbols, symbol(n.Label(), strings.Join(about, " · "), protocol.SymbolKindFile, r.titleLocation(n)))
	}
	return symbols, nil
}

// documentSymbol lists only phases and tasks, or else requirements, since any Markdown server outlines the headings.
func (r *request) documentSymbol(params *protocol.DocumentSymbolParams) (any, error) {
	const longestName = 80
	var nested []protocol.DocumentSymbol
	var flat []protocol.SymbolInformation
	n := r.shownAt(params.TextDocument.URI)
	if n == nil {
		return nested, nil
	}
	add := func(name, detail string, heading, span source.Span) {
		whole := r.location(n.file.Locate(span))
		flat = append(flat, symbol(name, detail, protocol.SymbolKindEvent, whole))
		nested = append(nested, protocol.DocumentSymbol{
			Name: name, Detail: &detail, Kind: protocol.SymbolKindEvent, Range: whole.Range, SelectionRange: r.rangeOf(n.file.Locate(heading)),
		})
	}
	for _, section := range r.shownSections(params.TextDocument.URI, n) {
		if !section.Named {
			continue
		}
		name, detail := cmp.Or(strings.TrimSpace(source.Printable(section.Title)), "Untitled"), string(section.Status())
		if len(section.Steps) > 0 {
			detail += " · " + plan.Count(section.Steps).Fraction()
		}
		end := max(section.Heading.End, section.Span.Trim(n.file.Text).End)
		add(name, detail, section.Heading, source.Span{Start: section.Heading.Start, End: end})
	}
	if len(flat) == 0 { // as in a spec.md
		for _, l := range n.Labels(r.snapshot().Confined(n.Root)) {
			if l.Role == cite.Defines && l.Doc.Path == n.file.Path {
				add(source.Printable(source.Clip(inline.Plain(l.Says()), longestName)), l.Kind, l.Span, l.Span)
			}
		}
	}
	if r.client.nestedSymbols {
		return nested, nil
	}
	return flat, nil
}

func symbol(name, about string, kind protocol.SymbolKind, at protocol.Location) protocol.SymbolInformation {
	base := protocol.BaseSymbolInformation{Name: name, Kind: kind, ContainerName: new(source.Printable(about))}
	return protocol.SymbolInformation{BaseSymbolInformation: base, Location: at}
}
