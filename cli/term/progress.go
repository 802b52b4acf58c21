package term

import (
	"fmt"
	"path/filepath"
	"sync"
	"time"

	"planls/analysis/source"
)

// A Progress is one line on a terminal that says how far some work has come. Work that is over in
// a moment shows nothing. It is safe for concurrent use.
type Progress struct {
	screen *Screen
	mu     sync.Mutex // guards next and shown
	next   time.Time
	shown  bool
}

// Progress starts one. End it with Wipe.
func (s *Screen) Progress() *Progress {
	const patience = 400 * time.Millisecond
	return &Progress{screen: s, next: time.Now().Add(patience)}
}

// Transcripts shows how many of their bytes have been read.
func (p *Progress) Transcripts(done, total int64) {
	p.show("reading transcripts: %d%% of %d MB", 100*done/max(total, 1), total>>20)
}

// History shows how far the first reading of a repository's history has come.
func (p *Progress) History(top string, done, total int) {
	p.show("reading the history of %s: %d%%", source.Clip(filepath.Base(top), 30), 100*done/max(total, 1))
}

func (p *Progress) show(format string, args ...any) {
	const interval = 100 * time.Millisecond
	p.mu.Lock()
	defer p.mu.Unlock()
	if now := time.Now(); p.screen.Redraws && now.After(p.next) {
		p.next, p.shown = now.Add(interval), true
		fmt.Fprintf(p.screen.out, "\r%s\x1b[K", source.Printable(fmt.Sprintf(format, args...)))
	}
}

// Wipe clears the line.
func (p *Progress) Wipe() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.shown {
		fmt.Fprint(p.screen.out, "\r\x1b[K")
	}
}
