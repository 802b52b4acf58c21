package server

import (
	"context"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"planls/corpus/ops"
)

// A request is one message being handled. Its context ends if the client cancels it.
type request struct {
	*server
	context.Context

	id      jsonrpc2.ID
	inOrder context.Context // the library's, which is pooled: nothing may derive from it
	cancel  context.CancelFunc
}

// yield lets later messages be handled while this one waits.
func (r *request) yield() {
	if r.cancel == nil {
		r.Context, r.cancel = context.WithCancel(r.ctx)
		r.waiting.Store(r.id, r.cancel)
		jsonrpc2.Async(r.inOrder)
	}
}

func (r *request) finish() {
	if r.cancel != nil {
		r.waiting.Delete(r.id)
		r.cancel()
	}
}

// await returns once a condition on the corpus holds. Plans may change meanwhile.
func (r *request) await(condition func(*ops.Snapshot) bool) error {
	if condition(r.snapshot()) {
		return nil
	}
	r.yield()
	return r.corpus.Await(r, condition)
}

// aside does something slow while other messages are handled. Plans may change meanwhile.
func (r *request) aside(slow func() error) error {
	r.yield()
	r.corpus.Unlock()
	defer r.corpus.Lock()
	return slow()
}

// ask calls the client. Plans may change meanwhile.
func (r *request) ask(method string, params, result any) error {
	return r.aside(func() error {
		_, err := r.conn.Call(r, method, params, result)
		return err
	})
}

func (r *request) cancelRequest(params *protocol.CancelParams) {
	var id jsonrpc2.ID
	switch written := params.ID.(type) {
	case protocol.Integer:
		id = jsonrpc2.NewNumberID(int64(written))
	case protocol.String:
		id = jsonrpc2.NewStringID(string(written))
	}
	if cancel, ok := r.waiting.Load(id); ok {
		cancel.(context.CancelFunc)()
	}
}
