package watch

import (
	"io/fs"
	"os"
	"path/filepath"

	"planls/corpus/disk"
)

// A listing is a folder's entries by path, and the folder itself if it exists.
type listing map[string]fs.FileInfo

func list(dir string) listing {
	entries := listing{}
	if info, err := os.Stat(dir); err == nil {
		entries[dir] = info
	}
	for _, entry := range disk.List(dir) {
		if info, err := entry.Info(); err == nil {
			entries[filepath.Join(dir, entry.Name())] = info
		}
	}
	return entries
}

func (w *Watcher) startPolling(f *followed) {
	if f.listing == nil {
		f.listing = list(f.Path)
		w.ticker.Reset(pollInterval)
	}
}

// poll compares each polled folder with what it last held. A slow network keeps no caller of Add
// waiting, since the folders are read without the lock.
func (w *Watcher) poll() {
	polled := map[*followed]string{}
	w.mu.Lock()
	for path, f := range w.folders {
		if f.listing != nil {
			polled[f] = path
		}
	}
	if len(polled) == 0 {
		w.ticker.Stop()
	}
	w.mu.Unlock()
	for f, dir := range polled {
		now := list(dir)
		w.mu.Lock()
		before := f.listing
		f.listing = now
		w.mu.Unlock()
		for path, info := range now {
			if old := before[path]; old == nil || differs(old, info) {
				w.inbox.put(path)
			}
			delete(before, path)
		}
		for path := range before {
			w.inbox.put(path)
		}
	}
}

// differs ignores what happens inside a subfolder, as the system's events do.
func differs(old, now fs.FileInfo) bool {
	return old.Mode() != now.Mode() || !os.SameFile(old, now) || !now.IsDir() && !disk.Unchanged(old, now)
}
