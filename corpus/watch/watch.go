// Package watch reports changes in a set of folders. It asks the system to tell it of them, and
// polls the folders for which that is refused, useless or too costly.
package watch

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"planls/corpus/disk"
)

const (
	settleTime   = 15 * time.Millisecond // a save is often several events, such as a truncation and a write
	pollInterval = time.Second
)

// A Folder is one whose entries matter. It need not exist yet.
type Folder struct {
	Path    string
	Listed  bool // any entry may matter, subfolders too, and not just a few names
	Crowded bool // it holds much else, as home or a project's root does
}

// A Batch is what changed at about the same time.
type Batch struct {
	Paths   []string // entries of the folders, whether or not they matter
	Folders bool     // a folder that matters came or went, so the set should be worked out again
	Lost    bool     // events were lost: anything may have changed
}

// A Watcher follows folders. Its methods may be called concurrently, but Next by only one caller.
type Watcher struct {
	system system
	inbox  *inbox

	mu       sync.Mutex // guards the rest
	notifier *notifier  // nil once the system has refused
	folders  map[string]*followed
	ticker   *time.Ticker // runs while any folder is polled
}

type followed struct {
	Folder
	wanted   bool    // added since the last Prune
	notified bool    // the system reports on it
	listing  listing // what it last held, if it is polled
}

// New returns a watcher that follows nothing yet. Close it after use.
func New() *Watcher { return newWatcher(thisSystem) }

func newWatcher(s system) *Watcher {
	w := &Watcher{system: s, inbox: newInbox(), folders: map[string]*followed{}, ticker: time.NewTicker(pollInterval)}
	w.ticker.Stop()
	if n, err := s.open(); err == nil {
		w.notifier = n
		go w.inbox.collect(n)
	}
	return w
}

// Add follows a folder, or until it exists the nearest one above it. To miss nothing, add a folder
// before looking into it, and again after a batch with Folders or Lost.
func (w *Watcher) Add(folder Folder) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.add(folder)
}

func (w *Watcher) add(folder Folder) {
	f := w.folders[folder.Path]
	if f == nil {
		f = &followed{}
		w.folders[folder.Path] = f
	}
	if f.wanted {
		folder.Listed, folder.Crowded = folder.Listed || f.Listed, folder.Crowded || f.Crowded
	}
	f.Folder, f.wanted = folder, true
	if parent := filepath.Dir(f.Path); !disk.IsFolder(f.Path) {
		if parent != f.Path {
			w.add(Folder{Path: parent})
		}
		if !disk.IsFolder(f.Path) { // it may have appeared before its parent was being followed
			return
		}
	}
	w.follow(f)
}

func (w *Watcher) follow(f *followed) {
	// Other machines' writes to a network folder raise no events.
	isCostly := w.system.opensEntries && (f.Crowded || !f.Listed)
	if w.notifier == nil || f.listing != nil || isCostly || w.system.isRemote(f.Path) {
		w.startPolling(f)
		w.release(f)
		return
	}
	err := w.notifier.add(f.Path)
	f.notified = true
	if err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission) {
		// The system is short of watches or descriptors, so give back those already taken.
		w.closeNotifier()
		for _, f := range w.folders {
			w.startPolling(f)
		}
		w.inbox.lose()
	}
}

// Prune forgets the folders that have not been added since it was last called.
func (w *Watcher) Prune() {
	w.mu.Lock()
	defer w.mu.Unlock()
	for path, f := range w.folders {
		if !f.wanted {
			delete(w.folders, path)
			w.release(f)
		}
		f.wanted = false
	}
}

func (w *Watcher) release(f *followed) {
	if f.notified && w.notifier != nil && w.notifier.remove(f.Path) == nil {
		w.inbox.reshape() // a folder that moved, or has two names, may have shared this watch
	}
	f.notified = false
}

// Next waits for changes. It returns false when the context ends.
func (w *Watcher) Next(ctx context.Context) (Batch, bool) {
	for {
		select {
		case <-ctx.Done():
			return Batch{}, false
		case <-w.ticker.C:
			w.poll()
		case <-w.inbox.filled:
			time.Sleep(settleTime)
			paths, batch := w.inbox.take()
			batch.Paths = slices.Sorted(maps.Keys(paths))
			batch.Folders = batch.Folders || w.hasFolder(batch.Paths)
			return batch, true
		}
	}
}

func (w *Watcher) hasFolder(paths []string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.ContainsFunc(paths, func(path string) bool {
		parent := w.folders[filepath.Dir(path)]
		return w.folders[path] != nil || parent != nil && parent.Listed && disk.IsFolderOrLink(path)
	})
}

// Close releases what the system holds for the watcher.
func (w *Watcher) Close() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.closeNotifier()
	w.ticker.Stop()
}

func (w *Watcher) closeNotifier() {
	if w.notifier != nil {
		_ = w.notifier.close() // nothing is left to do about it
		w.notifier = nil
	}
}
