package term

import (
	"fmt"
	"sync"
	"time"
)

// ScanProgress returns a function that shows, on a terminal, how far the reading of transcripts
// has come, and one that wipes it away. A scan that is over in a moment shows nothing.
func (s *Screen) ScanProgress() (report func(done, total int64), wipe func()) {
	const patience, interval = 400 * time.Millisecond, 100 * time.Millisecond
	if !s.Redraws {
		return nil, func() {}
	}
	var mu sync.Mutex // guards next and shown
	next, shown := time.Now().Add(patience), false
	report = func(done, total int64) {
		mu.Lock()
		defer mu.Unlock()
		if now := time.Now(); now.After(next) && total > 0 {
			next, shown = now.Add(interval), true
			fmt.Fprintf(s.out, "\rreading transcripts: %d%% of %d MB\x1b[K", 100*done/total, total>>20)
		}
	}
	return report, func() {
		mu.Lock()
		defer mu.Unlock()
		if shown {
			fmt.Fprint(s.out, "\r\x1b[K")
		}
	}
}
