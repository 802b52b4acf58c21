package cli

import (
	"fmt"
	"sync"
	"time"
)

// scanProgress returns a function that shows, on a terminal, how far the reading of transcripts
// has come, and one that wipes it away. A scan that is over in a moment shows nothing.
func (a *app) scanProgress() (report func(done, total int64), wipe func()) {
	const patience, interval = 400 * time.Millisecond, 100 * time.Millisecond
	if _, _, terminal := terminalSize(a.stderr); !terminal || a.dumbTerminal() {
		return nil, func() {}
	}
	var mu sync.Mutex // guards next and shown
	next, shown := time.Now().Add(patience), false
	report = func(done, total int64) {
		mu.Lock()
		defer mu.Unlock()
		if now := time.Now(); now.After(next) && total > 0 {
			next, shown = now.Add(interval), true
			fmt.Fprintf(a.stderr, "\rreading transcripts: %d%% of %d MB\x1b[K", 100*done/total, total>>20)
		}
	}
	return report, func() {
		mu.Lock()
		defer mu.Unlock()
		if shown {
			fmt.Fprint(a.stderr, "\r\x1b[K")
		}
	}
}
