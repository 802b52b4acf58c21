package server

import (
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"planls/analysis/source"
	"planls/corpus/ops"
)

// A document is a file that the client has open, plan or not.
type document struct {
	uri     uri.URI // as the library spells it in every message
	spelt   uri.URI // as the client did, which may be the only way it knows it
	path    string  // empty if it is not a file
	text    string
	version int32
}

type openParams struct {
	TextDocument struct {
		URI     string `json:"uri"`
		Version int32  `json:"version"`
		Text    string `json:"text"`
	} `json:"textDocument"`
}

func (r *request) didOpen(params *openParams) {
	opened := params.TextDocument
	normalized, err := uri.Parse(opened.URI)
	if err != nil || opened.URI == "" {
		return
	}
	doc := &document{uri: normalized, spelt: uri.URI(opened.URI), text: opened.Text, version: opened.Version}
	if !ops.Listed(r.snapshot()) {
		r.publishEarly(doc)
		if r.corpus.Await(r, ops.Listed) != nil {
			return
		}
	}
	if path := pathOf(normalized); path != "" {
		doc.path = r.snapshot().Canonical(path)
		r.byPath[doc.path] = doc
	}
	r.documents[doc.uri] = doc
	r.edited(doc)
	if n := r.snapshot().Graph().At(doc.path); n != nil && len(n.Commits) > 0 {
		r.corpus.CheckCommits()
	}
}

// publishEarly sends what can be known of a plan before thousands of others are listed. An agent
// would take that for the whole answer.
func (s *server) publishEarly(doc *document) {
	path := pathOf(doc.uri)
	if _, taken := s.snapshot().Scope().Place(path); taken && !s.client.agent {
		s.documents[doc.uri] = doc
		s.corpus.SetBuffer(path, doc.text)
		s.publish(doc.uri, path, false)
		s.corpus.CloseBuffer(path) // the listing may spell it otherwise
		delete(s.documents, doc.uri)
	}
}

// didChange takes every change whatever its version, since some clients repeat one.
func (r *request) didChange(params *protocol.DidChangeTextDocumentParams) {
	doc := r.documents[params.TextDocument.URI]
	if doc == nil {
		return
	}
	for _, change := range params.ContentChanges {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangeWholeDocument:
			doc.text = change.Text
		case *protocol.TextDocumentContentChangePartial:
			replaced := r.span(source.NewLines(doc.text), change.Range)
			doc.text = doc.text[:replaced.Start] + change.Text + doc.text[replaced.End:]
		}
	}
	doc.version = params.TextDocument.Version
	r.edited(doc)
}

func (s *server) edited(doc *document) {
	wasPlan := s.snapshot().Graph().At(doc.path) != nil
	adopted := doc.path != "" && s.corpus.SetBuffer(doc.path, doc.text)
	if adopted {
		s.corpus.Catchup()
	}
	// Some agents wait for an answer to every edit, so this one is sent even if it is a repeat.
	s.publish(doc.uri, doc.path, true)
	if wasPlan || s.snapshot().Graph().At(doc.path) != nil {
		s.publishOpen(doc)
		s.scheduleRefresh(len(s.documents) > 1)
	}
}

func (r *request) didSave(params *protocol.DidSaveTextDocumentParams) {
	doc := r.documents[params.TextDocument.URI]
	if doc == nil || doc.path == "" {
		return
	}
	// It may have been last seen half written, when it was no plan.
	if r.corpus.Saved(doc.path); r.snapshot().Graph().At(doc.path) != nil {
		r.corpus.CheckCommits()
		r.Changed(nil)
	}
}

// didLoad is a client's word that a document has no unsaved edits. Without it, one that is already
// behind its file when the server first hears of it would pass for edited.
func (r *request) didLoad(params *planArgument) {
	if doc := r.documents[params.URI]; doc != nil {
		r.markClean(doc.path)
	}
}

func (s *server) markClean(path string) {
	if s.corpus.MarkClean(path) {
		s.Changed(nil)
	}
}

func (r *request) didClose(params *protocol.DidCloseTextDocumentParams) {
	doc := r.documents[params.TextDocument.URI]
	if doc == nil {
		return
	}
	r.publish(doc.uri, "", false)
	delete(r.documents, doc.uri)
	if r.byPath[doc.path] == doc {
		delete(r.byPath, doc.path)
		r.corpus.CloseBuffer(doc.path)
		if r.closed.wanted {
			r.publish(uri.File(doc.path), doc.path, false)
		}
		r.Changed(nil)
	}
}
