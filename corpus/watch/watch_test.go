package watch

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"

	"planls/internal/plantest"
)

// A silent system never sends an event, so whatever is reported was found by polling.
type silent struct {
	system
	held    map[string]bool
	refusal error
	closed  bool
	errors  chan error
}

func newSilent() *silent {
	s := &silent{held: map[string]bool{}, errors: make(chan error)}
	s.isRemote = func(string) bool { return false }
	s.open = func() (*notifier, error) {
		return &notifier{
			add:    func(dir string) error { s.held[dir] = true; return s.refusal },
			remove: func(dir string) error { delete(s.held, dir); return nil },
			close:  func() error { s.closed = true; clear(s.held); close(s.errors); return nil },
			errors: s.errors,
		}, nil
	}
	return s
}

func start(t *testing.T, s system, folders ...Folder) *Watcher {
	w := newWatcher(s)
	t.Cleanup(w.Close)
	for _, folder := range folders {
		w.Add(folder)
	}
	return w
}

func await(t *testing.T, w *Watcher, wanted func(Batch) bool) Batch {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 30*time.Second)
	defer cancel()
	for {
		if batch, ok := w.Next(ctx); !ok {
			t.Fatal("the change was not reported")
		} else if wanted(batch) {
			return batch
		}
	}
}

func naming(path string) func(Batch) bool {
	return func(b Batch) bool { return slices.Contains(b.Paths, path) }
}

func TestChangesAreReported(t *testing.T) {
	unopened, refusing, remote, kqueue := newSilent(), newSilent(), newSilent(), newSilent()
	unopened.open = func() (*notifier, error) { return nil, syscall.EMFILE }
	refusing.refusal = syscall.ENOSPC
	remote.isRemote = func(string) bool { return true }
	kqueue.opensEntries = true
	for name, s := range map[string]*silent{
		"this system": {system: thisSystem}, "no watcher": unopened, "refused": refusing, "network": remote, "kqueue": kqueue,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			folder := Folder{Path: filepath.Join(t.TempDir(), "later"), Listed: true, Crowded: true}
			w, file := start(t, s.system, folder), filepath.Join(folder.Path, "a.md")
			plantest.Write(t, file, "one")
			if !await(t, w, naming(folder.Path)).Folders {
				t.Error("a new folder was taken for a file")
			}
			w.Add(folder)
			plantest.Write(t, file, "three")
			await(t, w, naming(file))
			if err := os.Remove(file); err != nil {
				t.Fatal(err)
			}
			await(t, w, naming(file))
			if len(s.held) > 0 || s.closed != (s == refusing) {
				t.Errorf("the system holds %v; closed: %v", s.held, s.closed)
			}
		})
	}
}

func TestKqueueStillWatchesListedFolders(t *testing.T) {
	s, dir := newSilent(), t.TempDir()
	s.opensEntries = true
	w := start(t, s.system, Folder{Path: dir, Listed: true})
	if !s.held[dir] {
		t.Error("it is polled")
	}
	if w.Add(Folder{Path: dir, Crowded: true}); s.held[dir] {
		t.Error("it is still held, though it turned out to be crowded")
	}
}

func TestUnwantedFoldersAreForgotten(t *testing.T) {
	s, kept, dropped := newSilent(), Folder{Path: t.TempDir()}, Folder{Path: t.TempDir()}
	w := start(t, s.system, kept, dropped)
	w.Prune()
	w.Add(kept)
	w.Prune()
	if len(s.held) != 1 || !s.held[kept.Path] || len(w.folders) != 1 {
		t.Errorf("the system holds %v", s.held)
	}
}

func TestLostEvents(t *testing.T) {
	s := newSilent()
	w := start(t, s.system)
	s.errors <- fsnotify.ErrEventOverflow
	await(t, w, func(b Batch) bool { return b.Lost })
}
