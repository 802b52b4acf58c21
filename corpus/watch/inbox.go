package watch

import "sync"

// An inbox gathers changes until they are asked for. It never keeps the system waiting: on Windows,
// adding a folder would block until the earlier events had been taken.
type inbox struct {
	filled chan struct{}

	mu    sync.Mutex // guards the rest
	paths map[string]bool
	flags Batch
}

func newInbox() *inbox { return &inbox{filled: make(chan struct{}, 1), paths: map[string]bool{}} }

// collect runs until the notifier is closed.
func (in *inbox) collect(n *notifier) {
	for {
		select {
		case event, open := <-n.events:
			if !open {
				return
			}
			in.put(event.Name)
		case _, open := <-n.errors:
			if !open {
				return
			}
			in.lose()
		}
	}
}

func (in *inbox) put(path string) { in.fill(func() { in.paths[path] = true }) }
func (in *inbox) reshape()        { in.fill(func() { in.flags.Folders = true }) }
func (in *inbox) lose()           { in.fill(func() { in.flags.Lost = true }) }

func (in *inbox) fill(record func()) {
	in.mu.Lock()
	defer in.mu.Unlock()
	record()
	select {
	case in.filled <- struct{}{}:
	default:
	}
}

func (in *inbox) take() (paths map[string]bool, flags Batch) {
	in.mu.Lock()
	defer in.mu.Unlock()
	select {
	case <-in.filled:
	default:
	}
	paths, flags = in.paths, in.flags
	in.paths, in.flags = map[string]bool{}, Batch{}
	return paths, flags
}
