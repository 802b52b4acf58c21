package corpus

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"planls/corpus/watch"
)

// watchFolder is told of each folder before discovery looks into it.
func (l *Live) watchFolder(dir string, listed bool) {
	l.watcher.Add(watch.Folder{Path: dir, Listed: listed, Crowded: dir == l.Env.Home || slices.Contains(l.scope.Roots(), dir)})
}

// Rescan is [Corpus.Rescan], and stops watching the folders that no longer matter.
func (l *Live) Rescan() {
	l.Corpus.Rescan()
	l.watcher.Prune()
}

func (l *Live) watch() {
	defer l.watcher.Close()
	for {
		switch batch, ok := l.watcher.Next(l.ctx); {
		case !ok:
			return
		case batch.Lost:
			l.change(func() { l.follow(l.graph.Paths(), true) })
		default:
			l.changedOnDisk(batch)
		}
	}
}

// changedOnDisk takes paths in watched folders, most of which are no concern of ours.
func (l *Live) changedOnDisk(batch watch.Batch) {
	l.Lock()
	settings, rescan := l.scope.SettingsFiles(), batch.Folders
	paths := slices.DeleteFunc(batch.Paths, func(path string) bool {
		rescan = rescan || slices.Contains(settings, path)
		mayBeMarkdown := strings.Contains(strings.ToLower(filepath.Base(path)), ".md")
		return !mayBeMarkdown && l.readers[path] == nil && l.readers[filepath.Dir(path)] == nil
	})
	l.Unlock()
	if rescan || len(paths) > 0 {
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
