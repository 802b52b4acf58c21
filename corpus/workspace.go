// Package corpus is the outside world. A [Workspace] knows which files there are, lays open buffers
// over them and writes changes. What it knows at one moment is a [Snapshot], from which every question
// is answered. What the plans mean is for package analysis.
package corpus

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"planls/analysis"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/corpus/buffer"
	"planls/corpus/config"
	"planls/corpus/discovery"
)

// A Workspace is all the plans in reach, as they change. It is not safe for concurrent use; see [Live].
type Workspace struct {
	env     config.Env
	scope   *discovery.Scope
	listing *discovery.Listing
	watch   func(dir string, listed bool) // told of each folder before it is looked into; may be nil

	shared  *shared
	entries map[string]*entry
	buffers map[string]*buffer.Buffer
	marks   map[string]*highWater

	cached   bool // the cache has been read and brought up to date once
	stage    lineage.Stage
	facts    facts
	snapshot *Snapshot      // nil if anything has changed since the last
	graph    *lineage.Graph // the last; nil if files have come or gone since
	replaced []string       // the paths whose entries have been replaced since
	learnt   bool           // the stage or the facts have changed since
}

// New returns a workspace that has looked at nothing yet. Add projects, then call [Workspace.Rescan].
func New(env config.Env) *Workspace {
	w := &Workspace{
		env: env, listing: &discovery.Listing{}, shared: &shared{readers: map[string]map[*entry]bool{}},
		entries: map[string]*entry{}, buffers: map[string]*buffer.Buffer{}, marks: map[string]*highWater{},
	}
	w.shared.files.states = &stateFiles{dataDir: filepath.Dir(env.KeptPlans), parsed: map[string]*parsedState{}}
	w.setScope(discovery.New(env))
	return w
}

// Snapshot returns what is known now. Nothing that happens later changes it.
func (w *Workspace) Snapshot() *Snapshot {
	if w.snapshot != nil {
		return w.snapshot
	}
	s := &Snapshot{Env: w.env, files: w.files(), scope: w.scope, listing: w.listing, facts: w.facts, lost: w.lostProgress()}
	world := world{&w.env, w.scope.Guard(), sync.OnceValue(w.scope.Others), w.facts}
	switch {
	case w.graph == nil:
		w.graph = lineage.New(world, analysis.Naming, w.stage, w.filesAt(slices.Collect(maps.Keys(w.entries))))
	case w.learnt:
		w.graph = w.graph.Reconsidered(world, w.stage, w.filesAt(w.replaced)...)
	case len(w.replaced) > 0:
		w.graph = w.graph.With(w.filesAt(w.replaced)...)
	}
	s.graph, w.snapshot, w.replaced, w.learnt = w.graph, s, nil, false
	return s
}

func (w *Workspace) filesAt(paths []string) []lineage.File {
	slices.Sort(paths)
	paths = slices.Compact(paths)
	found := make([]lineage.File, len(paths))
	for i, path := range paths {
		found[i] = w.entries[path]
	}
	return found
}

// files may be read without the lock, since only the workspace changes them.
func (w *Workspace) files() files { return w.shared.files }

func (w *Workspace) setFiles(f files) {
	w.shared.mu.Lock()
	defer w.shared.mu.Unlock()
	w.shared.files, w.snapshot = f, nil
}

func (w *Workspace) setStage(stage lineage.Stage) {
	if stage != w.stage {
		w.stage, w.learnt, w.snapshot = stage, true, nil
	}
}

// put gives a file a new entry, which is not yet read.
func (w *Workspace) put(place plan.Place) *entry {
	if old := w.entries[place.Path]; old == nil || old.place != place {
		w.remove(place.Path)
	} else {
		w.markHighWater(old)
		old.retire()
		w.replaced = append(w.replaced, place.Path)
	}
	e := &entry{place: place, shared: w.shared}
	w.entries[place.Path], w.snapshot = e, nil
	return e
}

func (w *Workspace) remove(path string) {
	if old := w.entries[path]; old != nil {
		old.retire()
		delete(w.entries, path)
		delete(w.marks, path)
	}
	w.graph, w.snapshot = nil, nil
}

// refresh takes note that files may have changed on disk.
func (w *Workspace) refresh(paths ...string) {
	affected := slices.Clone(paths)
	for _, path := range paths {
		w.compareBuffer(path)
		if w.entries[path] != nil && w.files().Exists(path) {
			continue
		}
		// Any of the folders above it may have come or gone with it.
		for dir := filepath.Dir(path); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			affected = append(affected, w.shared.readersOf(dir)...)
		}
	}
	w.reread(affected...)
}

// reread replaces the entries of some files, and of the plans that depend on them.
func (w *Workspace) reread(paths ...string) {
	affected := slices.Clone(paths)
	for _, path := range paths {
		affected = append(affected, w.shared.readersOf(path)...)
		for link, target := range w.listing.Links {
			if target == path {
				affected = append(affected, link)
			}
		}
		if described, ok := strings.CutSuffix(path, ".metadata.json"); ok {
			w.remove(described) // its place depends on this file
			affected = append(affected, described)
		}
	}
	slices.Sort(affected)
	for _, path := range slices.Compact(affected) {
		place, taken := w.placeOf(path)
		if taken && w.files().Exists(path) {
			w.put(place)
		} else if w.entries[path] != nil {
			w.remove(path)
		}
	}
	w.joinRelatives(affected)
}

func (w *Workspace) placeOf(path string) (plan.Place, bool) {
	if e := w.entries[path]; e != nil {
		return e.place, true
	}
	return w.scope.Place(path)
}

// stale lists the files whose readings no longer hold.
func (w *Workspace) stale() (paths []string) {
	for path, e := range w.entries {
		if e.done.Load() && (!e.reading.cacheable || !e.reading.Fresh()) {
			paths = append(paths, path)
		}
	}
	return paths
}
