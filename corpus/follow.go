package corpus

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/lineage"
	"planls/corpus/discovery"
	"planls/corpus/watch"
)

// watchFolder is told of each folder before discovery looks into it.
func (l *Live) watchFolder(scope *discovery.Scope, dir string, listed bool) {
	l.watcher.Add(watch.Folder{Path: dir, Listed: listed, Crowded: dir == l.env.Home || slices.Contains(scope.Roots(), dir)})
}

// Rescan is [Workspace.Rescan], and stops watching the folders that no longer matter.
func (l *Live) Rescan() {
	l.Workspace.Rescan()
	l.watchRepositories()
	l.watcher.Prune()
}

func (l *Live) followDisk() {
	defer l.watcher.Close()
	for {
		batch, ok := l.watcher.Next(l.ctx)
		if !ok {
			return
		}
		if paths, rescan := l.concerning(batch); rescan || len(paths) > 0 {
			l.change(func() { l.follow(paths, rescan) })
		}
	}
}

// concerning takes paths in watched folders, most of which are no concern of ours.
func (l *Live) concerning(batch watch.Batch) (paths []string, rescan bool) {
	l.Lock()
	defer l.Unlock()
	if l.Await(l.ctx, Listed) != nil {
		return nil, false
	}
	l.followGit(batch.Paths)
	settings, rescan := l.scope.SettingsFiles(), batch.Folders || batch.Lost
	return slices.DeleteFunc(batch.Paths, func(path string) bool {
		rescan = rescan || slices.Contains(settings, path)
		return !strings.Contains(strings.ToLower(filepath.Base(path)), ".md") && l.shared.readersOf(path) == nil
	}), rescan
}

func (l *Live) follow(paths []string, rescan bool) {
	before := l.Snapshot().graph
	if rescan {
		l.Rescan()
		// Files may have been replaced along with their folder, which is one event for all of them.
		paths = append(paths, l.stale()...)
	}
	for _, path := range paths {
		l.writtenOutside(path)
	}
	l.refresh(paths...)
	for _, e := range l.unread() {
		paths = append(paths, e.place.Path)
	}
	l.Catchup()
	if after := l.Snapshot().graph; before.Stage() == lineage.Complete && after.Stage() == lineage.Complete {
		l.started = append(l.started, started(before, after, paths)...)
	}
	if slices.ContainsFunc(paths, l.scope.InAgentFolder) {
		l.ScanTranscripts() // an agent is at work
	}
}

// started lists the projects' plans among some files that have appeared or gained a task. One that
// appears as another of its title goes was only renamed.
func started(before, after *lineage.Graph, paths []string) (found []string) {
	slices.Sort(paths)
	gone := map[string]bool{}
	for _, path := range paths {
		if old := before.At(path); old != nil && after.At(path) == nil {
			gone[old.Title] = true
		}
	}
	for _, path := range slices.Compact(paths) {
		old, n := before.At(path), after.At(path)
		if n != nil && n.Path == path && n.Root != "" && (old == nil || n.Tasks > old.Tasks) && !gone[n.Title] {
			found = append(found, path)
		}
	}
	return found
}
