package server

import (
	"cmp"
	"fmt"

	"go.lsp.dev/protocol"

	"planls/analysis/source"
	"planls/analysis/suggest"
)

func (r *request) completion(params *protocol.CompletionParams) (*protocol.CompletionList, error) {
	list := &protocol.CompletionList{}
	n := r.shownAt(params.TextDocument.URI)
	if n == nil {
		return list, nil
	}
	offset := r.offset(n.file.Lines, params.Position)
	found := suggest.At(n.Open, n.file, offset)
	list.IsIncomplete = found.Searched
	for i, choice := range found.Choices {
		item := protocol.CompletionItem{
			Label:    source.Printable(cmp.Or(choice.Label, choice.Value)),
			Kind:     protocol.CompletionItemKindEnumMember,
			Detail:   protocol.NewOptional(source.Printable(choice.Detail)),
			SortText: protocol.NewOptional(fmt.Sprintf("%04d", i)),
			TextEdit: &protocol.TextEdit{Range: r.rangeOf(n.file.Locate(found.Span)), NewText: found.Prefix + choice.Value},
		}
		if found.Searched {
			// The client filters again, and must not drop what matched by another word.
			typed := n.file.Text[found.Span.Start:offset]
			item.Kind, item.FilterText = protocol.CompletionItemKindFile, protocol.NewOptional(typed+" "+item.Label+" "+choice.Value)
		}
		if found.Continues && r.client.suggestsOnCommand {
			item.Command = protocol.Command{Title: "Suggest", Command: "editor.action.triggerSuggest"}
		}
		list.Items = append(list.Items, item)
	}
	return list, nil
}
