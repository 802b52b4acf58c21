package corpus

import (
	"path/filepath"
	"slices"

	"planls/analysis"
	"planls/analysis/lineage"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/corpus/discovery"
	"planls/corpus/disk"
)

func (w *Workspace) setScope(s *discovery.Scope) {
	w.scope, w.learnt = s, true
	w.setFiles(files{s.Guard(), w.files().overlay, w.files().states})
}

// AddProject adds the project that a folder lies in. Its plans appear with the next [Workspace.Rescan].
func (w *Workspace) AddProject(dir string) { w.setScope(w.scope.WithProject(dir)) }

// Include adds a file or folder that a user names. Its plans appear with the next [Workspace.Rescan].
func (w *Workspace) Include(path string) { w.setScope(w.scope.Include(path)) }

// RemoveProject undoes [Workspace.AddProject], but for the plans that are open.
func (w *Workspace) RemoveProject(root string) {
	w.setScope(w.scope.WithoutProject(root))
	w.Rescan()
	for path, b := range w.buffers {
		w.SetBuffer(path, b.Text())
	}
}

// Rescan reads the configuration and lists every folder again. It reads no plan.
func (w *Workspace) Rescan() {
	w.setScope(w.scope.Reloaded())
	w.useListing(w.scope.List(w.watch))
}

func (w *Workspace) useListing(listing *discovery.Listing) {
	places := listing.Places
	for path := range w.files().overlay {
		if _, listed := listing.At(path); !listed {
			if place, taken := w.scope.Place(path); taken {
				places = append(slices.Clip(places), place)
			}
		}
	}
	before, added := w.entries, false
	w.listing, w.entries, w.snapshot = listing, make(map[string]*entry, len(places)), nil
	for _, place := range places {
		if e := before[place.Path]; e != nil && e.place == place {
			w.entries[place.Path] = e
			delete(before, place.Path)
		} else {
			w.entries[place.Path], added = &entry{place: place, shared: w.shared}, true
		}
	}
	for path, e := range before {
		e.retire()
		delete(w.marks, path)
	}
	if added || len(before) > 0 {
		w.graph = nil
	}
	if added || w.stage < lineage.Listed {
		w.setStage(lineage.Listed)
	}
}

// adopt finds out whether a file outside the known folders is a plan. If so, its folder and its
// project join, and it reports true.
func (w *Workspace) adopt(path string) bool {
	scope, adopted := w.scope.Adopt(path, func(place plan.Place) bool {
		r := reader{look: w.files().guarding(place.Root).from, skim: true}.read(place)
		return r.Plan != nil || r.Lead != ""
	})
	if adopted {
		w.setScope(scope)
		w.Rescan()
	}
	return adopted
}

// joinRelatives takes for plans the files beside one that its header names, where only some of a
// folder's Markdown is.
func (w *Workspace) joinRelatives(paths []string) {
	for ; len(paths) > 0; paths = paths[1:] {
		e, dir := w.entries[paths[0]], filepath.Dir(paths[0])
		if e == nil || len(paths) > few && !e.done.Load() || e.Plan() == nil {
			continue
		}
		for _, key := range [...]string{plan.KeyParent, plan.KeySupersededBy} {
			field := e.Plan().Stored.Field(key)
			if !field.Ours() {
				continue
			}
			relative := w.entries[dir+string(filepath.Separator)+field.Value+".md"]
			if relative != nil && relative.place.Candidate && relative.Plan() == nil && relative.Lead() == "" && w.scope.JoinedInPart(dir) {
				place := relative.place
				w.setScope(w.scope.WithFile(place, "named by a plan beside it"))
				place.Candidate = false
				w.put(place)
				paths = append(slices.Clip(paths), place.Path)
			}
		}
	}
}

// Find makes sure of the plan that has the file at a path, if there is one, and returns the file's
// spelling in the workspace. The folders are listed only if it may be a plan, and no other plan is read.
func (w *Workspace) Find(path string) (spelling string, found bool) {
	if w.files().disk.Check(path) != nil {
		return path, false
	}
	for _, path := range slices.Compact([]string{path, disk.RealPath(path)}) {
		_, taken := w.scope.Place(path)
		if w.stage < lineage.Listed && (taken || w.scope.InAgentFolder(path) && naming.IsMarkdown(path)) {
			w.Rescan()
		}
		isThere := func() bool { return w.Snapshot().graph.At(w.Snapshot().Canonical(path)) != nil }
		if w.stage >= lineage.Listed && isThere() || !taken && w.adopt(path) && isThere() {
			return w.Snapshot().Canonical(path), true
		}
	}
	return path, false
}

// Mention brings in any Markdown file that a user names by its path, whatever it holds.
func (w *Workspace) Mention(written ...string) {
	for _, name := range written {
		path := w.env.Expand(name)
		if !naming.IsMarkdown(path) || naming.IsIndexFile(path) || !w.files().Exists(path) || w.files().disk.Check(path) != nil {
			continue
		}
		if _, found := w.Find(path); !found {
			w.Include(path)
			w.Rescan()
		}
	}
}

// Take reads afresh the plan at a place, whether or not discovery would find it, and returns nil if
// there is none. It lists no folder, and until they are listed it reads none of the plan's parts.
func (w *Workspace) Take(place plan.Place) *analysis.Open {
	if known := w.entries[place.Path]; known != nil {
		place = known.place
	}
	e, f := w.put(place), w.files().guarding(place.Root)
	e.fill(func() reading { return reader{look: f.from, skim: w.stage < lineage.Listed}.read(place) })
	if e.Plan() == nil {
		return nil
	}
	return e.reading.parsed.Among(w.Snapshot().graph.At(place.Path))
}
