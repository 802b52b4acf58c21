package server

import (
	"crypto/rand"
	"sync"

	"go.lsp.dev/protocol"
)

// scanProgress shows how far the reading of transcripts has come.
type scanProgress struct {
	mu          sync.Mutex
	percentages chan uint32 // nil while nothing is shown
	shownBefore bool
}

// Scanning implements the observer of [ops.NewLive]. It never waits for the client.
func (s *server) Scanning(done, total int64) {
	const worthShowingAgain = 64 << 20
	p := &s.scan
	p.mu.Lock()
	defer p.mu.Unlock()
	switch {
	case total == 0 && p.percentages != nil:
		close(p.percentages)
		p.percentages = nil
	case total == 0, !s.client.progress:
	case p.percentages == nil && (!p.shownBefore || total > worthShowingAgain):
		p.percentages, p.shownBefore = make(chan uint32, 1), true
		go s.showProgress(p.percentages)
	default:
		select {
		case p.percentages <- uint32(min(100, done*100/total)):
		default:
		}
	}
}

func (s *server) showProgress(percentages <-chan uint32) {
	token := protocol.String(rand.Text())
	if _, err := s.conn.Call(s.ctx, "window/workDoneProgress/create", &protocol.WorkDoneProgressCreateParams{Token: token}, nil); err != nil {
		return
	}
	send := func(value any) { s.notify("$/progress", &protocol.ProgressParams{Token: token, Value: asJSON(value)}) }
	shown := uint32(0)
	send(&protocol.WorkDoneProgressBegin{Kind: "begin", Title: "Reading agent transcripts", Percentage: &shown})
	for percentage := range percentages {
		if percentage > shown {
			shown = percentage
			send(&protocol.WorkDoneProgressReport{Kind: "report", Percentage: &shown})
		}
	}
	send(&protocol.WorkDoneProgressEnd{Kind: "end"})
}
