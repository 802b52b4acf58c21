package corpus

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"planls/corpus/disk"

	"github.com/fsnotify/fsnotify"
)

const (
	// A save is often several events, such as a truncation and then a write.
	settleTime   = 15 * time.Millisecond
	pollInterval = time.Second
)

// A notifier is the system's way of reporting changes in folders.
type notifier struct {
	add    func(dir string) error
	close  func() error
	events <-chan fsnotify.Event
	errors <-chan error
}

func newNotifier() (notifier, error) {
	w, err := fsnotify.NewBufferedWatcher(256)
	if err != nil {
		return notifier{}, err
	}
	return notifier{w.Add, w.Close, w.Events, w.Errors}, nil
}

// A watcher follows the folders that discovery looks into. For one that does not exist yet it
// follows the nearest that does. If the system refuses, it falls back on polling.
type watcher struct {
	notifier
	wanted  map[string]bool // folders that matter; true if their subfolders do too
	polling atomic.Bool
	refused chan struct{} // wakes the loop when polling begins
}

func newWatcher(open func() (notifier, error)) *watcher {
	n, err := open()
	if err != nil {
		n = notifier{add: func(string) error { return err }, close: func() error { return nil }}
	}
	return &watcher{notifier: n, wanted: map[string]bool{}, refused: make(chan struct{}, 1)}
}

func (w *watcher) enter(dir string, listed bool) {
	w.wanted[dir] = w.wanted[dir] || listed
	if parent := filepath.Dir(dir); !disk.IsFolder(dir) {
		if parent != dir {
			w.enter(parent, false)
		}
		if !disk.IsFolder(dir) { // it may have appeared before its parent was being watched
			return
		}
	}
	err := w.add(dir)
	isRefusal := err != nil && !errors.Is(err, fs.ErrNotExist) && !errors.Is(err, fs.ErrPermission)
	if isRefusal && !w.polling.Swap(true) {
		w.refused <- struct{}{}
	}
}

func (l *Live) watch() {
	w := l.watcher
	defer w.close() //nolint:errcheck // nothing is left to do about it
	changed := map[string]bool{}
	var settled, poll <-chan time.Time
	for {
		select {
		case <-l.ctx.Done():
			return
		case event := <-w.events:
			changed[event.Name] = true
			if settled == nil {
				settled = time.After(settleTime)
			}
		case <-settled:
			l.changedOnDisk(slices.Collect(maps.Keys(changed)))
			changed, settled = map[string]bool{}, nil
		case <-w.errors: // events were lost
			l.change(func() { l.follow(l.graph.Paths(), true) })
		case <-w.refused:
			poll = time.Tick(pollInterval)
		case <-poll:
			l.change(func() { l.follow(l.staleFiles(), true) })
		}
	}
}

// changedOnDisk takes paths in watched folders, most of which are no concern of ours.
func (l *Live) changedOnDisk(paths []string) {
	l.Lock()
	settings, rescan := l.scope.SettingsFiles(), false
	paths = slices.DeleteFunc(paths, func(path string) bool {
		_, wanted := l.watcher.wanted[path]
		if wanted || slices.Contains(settings, path) || l.watcher.wanted[filepath.Dir(path)] && disk.IsFolderOrLink(path) {
			rescan = true
			return false
		}
		mayBeMarkdown := strings.Contains(strings.ToLower(filepath.Base(path)), ".md")
		return !mayBeMarkdown && l.readers[path] == nil && l.readers[filepath.Dir(path)] == nil
	})
	l.Unlock()
	if len(paths) > 0 {
		l.change(func() { l.follow(paths, rescan) })
	}
}

func (l *Live) follow(paths []string, rescan bool) {
	const absent = -1
	tasksBefore, wasComplete := map[string]int32{}, l.graph.Complete()
	titlesBefore := map[string]string{}
	for _, path := range paths {
		if _, p, _ := l.graph.Known(path); p != nil {
			titlesBefore[path] = p.Title
		}
	}
	if rescan {
		l.Rescan()
		// Files may have been replaced along with their folder, which is one event for all of them.
		paths = append(paths, l.staleFiles()...)
		for _, place := range l.graph.Unread() {
			tasksBefore[place.Path] = absent
		}
	}
	for _, path := range paths {
		l.writtenOutside(path)
		if _, p, _ := l.graph.Known(path); p != nil {
			tasksBefore[path] = p.Tasks
		} else {
			tasksBefore[path] = absent
		}
	}
	l.refresh(paths...)
	l.Catchup()
	// A plan that appears as one of its title goes was only renamed.
	gone := map[string]bool{}
	for path, title := range titlesBefore {
		if _, p, _ := l.graph.Known(path); p == nil {
			gone[title] = true
		}
	}
	for path, before := range tasksBefore {
		_, p, _ := l.graph.Known(path)
		isProjectPlan := p != nil && p.Root != "" && p.CompanionOf == ""
		if wasComplete && isProjectPlan && p.Tasks > before && !gone[p.Title] {
			l.started = append(l.started, path)
		}
	}
	if slices.ContainsFunc(paths, l.scope.InAgentFolder) {
		l.ScanTranscripts() // an agent is at work
	}
}

// staleFiles lists the plans whose files differ from what was read, and what plans depend on.
func (l *Live) staleFiles() []string {
	stale := slices.Collect(maps.Keys(l.readers))
	for _, n := range l.graph.Files() {
		if info, err := os.Stat(n.Path); err != nil || info.Size() != n.Size || !info.ModTime().Equal(n.ModTime) {
			stale = append(stale, n.Path)
		}
	}
	return stale
}
