package server

import (
	"bytes"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"planls/corpus/ops"
)

type handler func(r *request, params []byte) (any, error)

var handlers = map[string]handler{
	"initialize":      call((*request).initialize),
	"initialized":     notification((*request).initialized),
	"shutdown":        call((*request).shutdown),
	"exit":            notification((*request).leave),
	"$/cancelRequest": notification((*request).cancelRequest),

	"textDocument/didOpen":                notification((*request).didOpen),
	"textDocument/didChange":              notification((*request).didChange),
	"textDocument/didSave":                notification((*request).didSave),
	"textDocument/didClose":               notification((*request).didClose),
	"planls/didLoad":                      notification((*request).didLoad),
	"workspace/didRenameFiles":            notification((*request).didRenameFiles),
	"workspace/didChangeWorkspaceFolders": notification((*request).didChangeWorkspaceFolders),

	"textDocument/codeAction":           onAllPlans(call((*request).codeAction)),
	"textDocument/codeLens":             call((*request).codeLens),
	"textDocument/completion":           onAllPlans(call((*request).completion)),
	"textDocument/definition":           call((*request).definition),
	"textDocument/documentLink":         call((*request).documentLink),
	"textDocument/documentSymbol":       call((*request).documentSymbol),
	"textDocument/hover":                call((*request).hover),
	"textDocument/inlayHint":            call((*request).inlayHint),
	"textDocument/prepareCallHierarchy": call((*request).prepareCallHierarchy),
	"textDocument/prepareRename":        call((*request).prepareRename),
	"callHierarchy/outgoingCalls":       call((*request).outgoingCalls),
	"workspace/executeCommand":          call((*request).executeCommand),
	"planls/plan":                       call((*request).planRow),
	"planls/context":                    call((*request).agentContext),
	"planls/why":                        call((*request).why),
	"planls/timeline":                   call((*request).timeline),

	"textDocument/references":     onAllPlans(call((*request).references)),
	"textDocument/rename":         onAllPlans(call((*request).rename)),
	"callHierarchy/incomingCalls": onAllPlans(call((*request).incomingCalls)),
	"workspace/symbol":            onAllPlans(call((*request).workspaceSymbol)),
	"workspace/willRenameFiles":   onAllPlans(call((*request).willRenameFiles)),
	"planls/tree":                 onAllPlans(call((*request).tree)),
	"planls/next":                 onAllPlans(call((*request).next)),
	"planls/search":               onAllPlans(call((*request).search)),
	"planls/choices":              onAllPlans(call((*request).choices)),
}

// none is the params of a message that has none.
type none struct{}

func call[P, R any](handle func(*request, *P) (R, error)) handler {
	return func(r *request, raw []byte) (any, error) {
		params := new(P)
		if len(raw) > 0 {
			if err := protocol.Unmarshal(raw, params); err != nil {
				return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "bad params: %v", err)
			}
		}
		return handle(r, params)
	}
}

func notification[P any](handle func(*request, *P)) handler {
	return call(func(r *request, params *P) (any, error) {
		handle(r, params)
		return nil, nil
	})
}

// onAllPlans makes a request wait until every plan is read, since a partial answer would be wrong.
func onAllPlans(handle handler) handler {
	return func(r *request, raw []byte) (any, error) {
		raw = bytes.Clone(raw) // it is only borrowed until the request yields
		if err := r.await(ops.Complete); err != nil {
			return nil, err
		}
		var result any
		err := r.corpus.Retry(func(*ops.Snapshot) (err error) {
			result, err = handle(r, raw)
			return err
		})
		return result, err
	}
}
