package server

import (
	"go.lsp.dev/protocol"

	"planls/analysis/lineage"
	"planls/analysis/source"
)

// Lineage is offered as a call hierarchy, which more clients can browse than a type hierarchy:
// a plan calls its parent, and its children call it.

func (r *request) prepareCallHierarchy(params *protocol.CallHierarchyPrepareParams) ([]protocol.CallHierarchyItem, error) {
	n := r.cursor(params.TextDocumentPositionParams).Subject
	if own := r.planAt(params.TextDocument.URI); n == nil && own != nil {
		n = own.Node
	}
	if n == nil {
		return nil, nil
	}
	return []protocol.CallHierarchyItem{r.hierarchyItem(n)}, nil
}

func (r *request) outgoingCalls(params *protocol.CallHierarchyOutgoingCallsParams) ([]protocol.CallHierarchyOutgoingCall, error) {
	n := r.planAt(params.Item.URI)
	if n == nil || n.Parent() == nil {
		return nil, nil
	}
	return []protocol.CallHierarchyOutgoingCall{{To: r.hierarchyItem(n.Parent()), FromRanges: r.parentRanges(n.Node)}}, nil
}

func (r *request) incomingCalls(params *protocol.CallHierarchyIncomingCallsParams) ([]protocol.CallHierarchyIncomingCall, error) {
	n := r.planAt(params.Item.URI)
	if n == nil {
		return nil, nil
	}
	var calls []protocol.CallHierarchyIncomingCall
	for _, child := range n.Children() {
		calls = append(calls, protocol.CallHierarchyIncomingCall{From: r.hierarchyItem(child), FromRanges: r.parentRanges(child)})
	}
	return calls, nil
}

func (s *server) parentRanges(child *lineage.Node) []protocol.Range {
	return []protocol.Range{s.rangeOf(child.ParentLink().At)}
}

func (s *server) hierarchyItem(n *lineage.Node) protocol.CallHierarchyItem {
	title := s.titleLocation(n)
	return protocol.CallHierarchyItem{
		Name: n.Label(), Detail: new(source.Printable(string(n.Status().Status))), Kind: protocol.SymbolKindFile,
		URI: title.URI, Range: title.Range, SelectionRange: title.Range,
	}
}
