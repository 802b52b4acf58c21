// Package server speaks the Language Server Protocol. It translates positions, URIs and
// capabilities, and leaves all knowledge of plans to the packages below it.
//
// Messages are handled one at a time, in order, under the corpus's lock, so each sees one
// consistent view. A request that must wait, for the corpus or for the client, first lets the
// next message in.
package server

import (
	"context"
	"errors"
	"io"
	"log"
	"runtime/debug"
	"sync"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/corpus/config"
	"planls/corpus/ops"
)

type server struct {
	ctx     context.Context // ends with the session
	conn    jsonrpc2.Conn
	version string
	exit    chan struct{}

	// The corpus's lock guards everything from here on.
	corpus    *ops.Live
	phase     phase
	client    capabilities
	folders   []string // of the workspace; a new plan goes to the first
	documents map[uri.URI]*document
	byPath    map[string]*document
	published map[uri.URI]uint64 // a hash of each list of diagnostics that was not empty
	closed    closedPlans
	ownMoves  map[[2]string]ops.Change // the edits that we have offered for a move from one path to another
	reported  map[string]bool          // faults in the configuration that the user has been shown
	refresh   refresh
	drawn     *ops.Snapshot // from which the last timeline was drawn

	scan    scanProgress
	waiting sync.Map // jsonrpc2.ID to context.CancelFunc
}

type phase int

const (
	starting phase = iota
	running
	shutDown
)

// ErrNoShutdown says that the client left without asking the server to shut down.
var ErrNoShutdown = errors.New("exit without shutdown")

// Serve runs one session over a stream, until the client exits or the stream ends.
func Serve(ctx context.Context, stream io.ReadWriteCloser, env config.Env, version string) error {
	ctx, stop := context.WithCancel(ctx)
	s := &server{
		ctx: ctx, version: version, exit: make(chan struct{}),
		conn:      jsonrpc2.NewConn(jsonrpc2.NewStream(stream), jsonrpc2.WithCodec(codec{})),
		documents: map[uri.URI]*document{}, byPath: map[string]*document{},
		published: map[uri.URI]uint64{}, ownMoves: map[[2]string]ops.Change{}, reported: map[string]bool{},
	}
	s.corpus = ops.NewLive(ctx, env, s)
	defer s.corpus.Wait()
	defer stop()
	s.conn.Go(ctx, s.handle)
	select {
	case <-s.conn.Done():
		if err := s.conn.Err(); !errors.Is(err, io.EOF) && !errors.Is(err, io.ErrClosedPipe) {
			return err
		}
	case <-s.exit:
		s.corpus.Lock()
		defer s.corpus.Unlock()
		if s.phase != shutDown {
			return ErrNoShutdown
		}
	}
	return nil
}

// handle never fails a notification, since the library would then close the connection.
func (s *server) handle(ctx context.Context, message *jsonrpc2.Request) (result any, err error) {
	r := &request{server: s, Context: s.ctx, id: message.ID(), inOrder: ctx}
	isCall := message.IsCall()
	s.corpus.Lock()
	defer s.corpus.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			logPanic(cause)
			result, err = nil, jsonrpc2.Errorf(jsonrpc2.InternalError, "internal error: %v", cause)
		}
		r.finish()
		if err = asResponseError(err); !isCall && err != nil {
			log.Print(err)
			err = nil
		}
	}()
	handler, known := handlers[message.Method()]
	switch method := message.Method(); {
	case !isCall && (!known || s.phase != running && method != "exit"):
		return nil, nil
	case s.phase == starting && method != "initialize" && method != "exit":
		return nil, jsonrpc2.NewError(jsonrpc2.Code(protocol.ErrorCodesServerNotInitialized), "the server is not initialized")
	case s.phase != starting && method == "initialize", s.phase == shutDown && method != "exit":
		return nil, jsonrpc2.Errorf(jsonrpc2.InvalidRequest, "%s comes too late", method)
	case !known:
		return nil, jsonrpc2.Errorf(jsonrpc2.MethodNotFound, "unknown method %q", method)
	}
	// Only an opened plan's first diagnostics come before the listing. This wait lets no message past.
	if method := message.Method(); s.phase == running && method != "initialized" && method != "textDocument/didOpen" {
		if err := s.corpus.Await(r, ops.Listed); err != nil {
			return nil, err
		}
	}
	r.corpus.LookAround()
	return handler(r, message.Params())
}

// snapshot stays the same while a handler holds the lock and changes nothing.
func (s *server) snapshot() *ops.Snapshot { return s.corpus.Snapshot() }

func logPanic(cause any) {
	if cause != nil {
		log.Printf("panic: %v\n%s", cause, debug.Stack())
	}
}

func asResponseError(err error) error {
	if _, coded := errors.AsType[*jsonrpc2.Error](err); err == nil || coded {
		return err
	}
	if errors.Is(err, context.Canceled) {
		return protocol.ErrRequestCancelled
	}
	return jsonrpc2.NewError(jsonrpc2.Code(protocol.LSPErrorCodesRequestFailed), err.Error())
}

func (s *server) notify(method string, params any) {
	if err := s.conn.Notify(s.ctx, method, params); err != nil && s.ctx.Err() == nil {
		log.Printf("%s: %v", method, err)
	}
}
