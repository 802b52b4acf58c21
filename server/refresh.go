package server

import (
	"time"

	"go.lsp.dev/uri"
)

const refreshDelay = 100 * time.Millisecond

// A refresh is news for the client's views, gathered so that typing does not flood it.
type refresh struct {
	scheduled   bool
	decorations bool // lenses and hints in a document that was not itself edited may be stale
	started     []uri.URI
}

// Changed implements the observer of [ops.NewLive].
func (s *server) Changed(started []string) {
	if s.phase != running {
		return
	}
	s.publishOpen(nil)
	s.showConfigFaults()
	for _, path := range started {
		s.refresh.started = append(s.refresh.started, s.uriOf(path))
	}
	s.scheduleRefresh(len(s.documents) > 0)
}

func (s *server) scheduleRefresh(decorations bool) {
	s.refresh.decorations = s.refresh.decorations || decorations && len(s.client.refreshRequests) > 0
	if !s.client.planViews {
		s.refresh.started = nil
	}
	if !s.refresh.scheduled && (s.client.planViews || s.refresh.decorations || s.closed.wanted) {
		s.refresh.scheduled = true
		time.AfterFunc(refreshDelay, s.sendRefresh)
	}
}

func (s *server) sendRefresh() {
	s.corpus.Lock()
	defer s.corpus.Unlock()
	news := s.refresh
	s.refresh = (refresh{})
	if s.phase != running || s.ctx.Err() != nil {
		return
	}
	if s.closed.wanted {
		s.recheckClosed()
	}
	if s.client.planViews {
		s.notify("planls/didChange", struct {
			Started []uri.URI `json:"started"`
		}{news.started})
	}
	for _, method := range s.client.refreshRequests {
		if news.decorations {
			go s.conn.Call(s.ctx, method, nil, nil) //nolint:errcheck // a client that refuses keeps what it shows
		}
	}
}
