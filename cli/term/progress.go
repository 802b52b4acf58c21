package term

import (
	"fmt"
	"sync"
	"time"

	"planls/analysis/source"
)

// Progress returns a function that shows, on a terminal, one line on how far some work has come, and
// one that wipes it away. Work that is over in a moment shows nothing. Both are safe for concurrent use.
func (s *Screen) Progress() (show func(format string, args ...any), wipe func()) {
	const patience, interval = 400 * time.Millisecond, 100 * time.Millisecond
	var mu sync.Mutex // guards next and shown
	next, shown := time.Now().Add(patience), false
	show = func(format string, args ...any) {
		mu.Lock()
		defer mu.Unlock()
		if now := time.Now(); s.Redraws && now.After(next) {
			next, shown = now.Add(interval), true
			fmt.Fprintf(s.out, "\r%s\x1b[K", source.Printable(fmt.Sprintf(format, args...)))
		}
	}
	return show, func() {
		mu.Lock()
		defer mu.Unlock()
		if shown {
			fmt.Fprint(s.out, "\r\x1b[K")
		}
	}
}

// ScanProgress is [Screen.Progress] for the reading of transcripts.
func (s *Screen) ScanProgress() (report func(done, total int64), wipe func()) {
	if !s.Redraws {
		return nil, func() {}
	}
	show, wipe := s.Progress()
	return func(done, total int64) {
		if total > 0 {
			show("reading transcripts: %d%% of %d MB", 100*done/total, total>>20)
		}
	}, wipe
}
