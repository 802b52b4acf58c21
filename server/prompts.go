package server

import (
	"fmt"
	"slices"

	"go.lsp.dev/protocol"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/corpus/ops"
)

// open shows a place, or names it to a client that cannot.
func (r *request) open(at *protocol.Location) (any, error) {
	if pathOf(at.URI) == "" {
		return nil, fmt.Errorf("%s is not a file", at.URI)
	}
	if !r.client.showDocument {
		r.showMessage(protocol.MessageTypeInfo, fmt.Sprintf("%s:%d", pathOf(at.URI), at.Range.Start.Line+1))
		return nil, nil
	}
	start := protocol.Range{Start: at.Range.Start, End: at.Range.Start}
	return nil, r.ask("window/showDocument", &protocol.ShowDocumentParams{URI: at.URI, TakeFocus: new(true), Selection: &start}, nil)
}

type chooseArgument struct {
	planArgument
	What string `json:"what"` // "status" or "child"
}

// choose lets the user pick a status to set or a child to open, in a way that every client has.
func (r *request) choose(argument *chooseArgument) (any, error) {
	n := r.planAt(argument.URI)
	if n == nil {
		return nil, nil
	}
	if argument.What == "status" {
		offers := ops.StatusOffers(n.Node)
		i, err := pick(r, "Status of "+n.Label(), offers, func(fix edit.Fix) string { return fix.Title })
		if i < 0 {
			return nil, err
		}
		// The plan may have changed while the user was choosing.
		if n, err = r.planToChange(argument.URI); err != nil {
			return nil, err
		}
		for _, offer := range ops.StatusOffers(n.Node) {
			if offer.Title == offers[i].Title {
				return r.applyFix(n, offer, fromCommand)
			}
		}
		return nil, errOutdated
	}
	const most = 20
	children := slices.Clone(n.Children()[:min(len(n.Children()), most)])
	i, err := pick(r, "Children of "+n.Label(), children, (*lineage.Node).ShortID)
	if i < 0 {
		return nil, err
	}
	return r.open(new(r.titleLocation(children[i])))
}

// pick returns the index of what the user chose, or -1.
func pick[T any](r *request, question string, choices []T, title func(T) string) (int, error) {
	params := &protocol.ShowMessageRequestParams{Type: protocol.MessageTypeInfo, Message: withoutLinks(question)}
	for _, choice := range choices {
		params.Actions = append(params.Actions, protocol.MessageActionItem{Title: withoutLinks(title(choice))})
	}
	var chosen protocol.MessageActionItem
	err := r.ask("window/showMessageRequest", params, &chosen)
	return slices.IndexFunc(params.Actions, func(item protocol.MessageActionItem) bool { return item.Title == chosen.Title }), err
}
