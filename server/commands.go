package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/edit"
	"planls/corpus/ops"
	"planls/corpus/write"
)

// commands are described in docs/protocol.md. Each takes one argument.
var commands = map[string]handler{
	"planls.apply":    call((*request).apply),
	"planls.archive":  call((*request).archive),
	"planls.checkAll": call((*request).publishAll),
	"planls.choose":   call((*request).choose),
	"planls.keep":     call((*request).keep),
	"planls.mark":     call((*request).mark),
	"planls.new":      call((*request).newPlan),
	"planls.open":     call((*request).open),
	"planls.rename":   call((*request).renameTo),
	"planls.set":      call((*request).set),
	"planls.tick":     call((*request).tick),
}

func (r *request) executeCommand(params *protocol.ExecuteCommandParams) (any, error) {
	run, known := commands[params.Command]
	if !known {
		return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "unknown command %q", params.Command)
	}
	var argument []byte
	if len(params.Arguments) > 0 {
		argument = params.Arguments[0]
	}
	return onAllPlans(run)(r, argument)
}

func command(title, name string, argument any) protocol.Command {
	return protocol.Command{Title: title, Command: name, Arguments: []protocol.LSPAny{asJSON(argument)}}
}

// planArgument names a plan, as an argument or a result.
type planArgument struct {
	URI uri.URI `json:"uri"`
}

// readyToChange waits for the transcripts, since a change may store what they say, and for any
// other process that is writing. Then it makes sure that no buffer hides a write.
func (r *request) readyToChange() error {
	err := r.await((*ops.Snapshot).Settled)
	if cache := r.snapshot().Env.CacheDir; err == nil && write.Locked(cache) {
		err = r.aside(func() error {
			unlock, err := write.Lock(context.Background(), cache)
			if err == nil {
				unlock()
			}
			return err
		})
	}
	r.compareBuffers()
	return err
}

func (r *request) planToChange(u uri.URI) (*planFile, error) {
	if err := r.readyToChange(); err != nil {
		return nil, err
	}
	return r.existingPlan(u)
}

func (r *request) existingPlan(u uri.URI) (*planFile, error) {
	if n := r.planAt(u); n != nil {
		return n, nil
	}
	if doc := r.behind(u); doc != nil && !r.snapshot().Exists(doc.path) {
		return nil, fmt.Errorf("%s has been moved or deleted", doc.path)
	}
	return nil, fmt.Errorf("'%s' is not a plan", cmp.Or(pathOf(u), string(u)))
}

func (r *request) applyFix(n *planFile, fix edit.Fix, from origin) (*planArgument, error) {
	change, err := ops.Apply(r.snapshot(), n.Open, fix.Edits...)
	if err != nil {
		return nil, err
	}
	for _, w := range fix.Edits {
		if text, ok := w.(edit.Tell); ok {
			r.showMessage(protocol.MessageTypeInfo, string(text))
		}
	}
	return r.changePlan(n.Path, fix.Title, change, from)
}

// changePlan carries out a change, and says where the plan at a path then is.
func (r *request) changePlan(path, label string, change ops.Change, from origin) (*planArgument, error) {
	for _, file := range change {
		if file.Path == path && file.MoveTo != "" {
			path = file.MoveTo
		}
	}
	return &planArgument{r.uriOf(path)}, r.carryOut(label, change, from)
}

type newArgument struct {
	Kind    string            `json:"kind"`
	Title   string            `json:"title"`
	Root    uri.URI           `json:"root"`
	Options map[string]string `json:"options"`
}

func (r *request) newPlan(argument *newArgument) (any, error) {
	root := cmp.Or(pathOf(argument.Root), cmp.Or(r.folders...))
	if root == "" {
		return nil, errors.New("open a folder first, so that the plan has a project to belong to")
	}
	if err := r.readyToChange(); err != nil {
		return nil, err
	}
	path, change, err := ops.Start(r.snapshot(), argument.Kind, argument.Title, r.snapshot().Canonical(root), argument.Options)
	if err != nil {
		return nil, err
	}
	return r.changePlan(path, "New plan", change, fromCommand)
}
