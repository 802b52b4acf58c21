package corpus

import (
	"path/filepath"
	"sync"
	"sync/atomic"

	"planls/analysis/plan"
)

// An entry is one version of a file that may be a plan. It is read at most once, by whoever needs
// it first, and is replaced when the file or anything that it depends on changes.
type entry struct {
	place  plan.Place
	shared *shared

	inputs  []string
	retired bool

	once    sync.Once
	done    atomic.Bool
	reading reading // its text is kept only if it is buffered
}

// Place implements [lineage.File].
func (e *entry) Place() plan.Place { return e.place }

// Plan implements [lineage.File].
func (e *entry) Plan() *plan.Plan { return e.read().Plan }

// Lead implements [lineage.File].
func (e *entry) Lead() string { return e.read().Lead }

func (e *entry) read() *reading {
	if !e.done.Load() {
		e.fill(func() reading { return reader{look: e.look}.read(e.place).summary() })
	}
	return &e.reading
}

func (e *entry) fill(read func() reading) {
	e.once.Do(func() {
		e.reading = read()
		e.done.Store(true)
	})
}

func (r reading) summary() reading {
	if !r.buffered {
		r.parsed = nil
	}
	return r
}

// look registers the entry as a reader of a path before it is read. A change is then either seen by
// the reading, or replaces the entry.
func (e *entry) look(path string) files {
	s := e.shared
	s.mu.Lock()
	defer s.mu.Unlock()
	if path != e.place.Path && !e.retired {
		if s.readers[path] == nil {
			s.readers[path] = map[*entry]bool{}
		}
		if !s.readers[path][e] {
			s.readers[path][e], e.inputs = true, append(e.inputs, path)
		}
	}
	return s.files
}

// retire forgets what an entry depended on.
func (e *entry) retire() {
	s := e.shared
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, path := range e.inputs {
		if delete(s.readers[path], e); len(s.readers[path]) == 0 {
			delete(s.readers, path)
		}
	}
	e.inputs, e.retired = nil, true
}

// shared is what a workspace shares with its entries, which may be read on any goroutine.
type shared struct {
	mu      sync.Mutex // guards all of this, and each entry's inputs and retired
	files   files
	readers map[string]map[*entry]bool // for a path, the entries whose meaning depends on it
}

// readersOf lists the files that must be read again when a path, or so its folder's listing, changes.
func (s *shared) readersOf(path string) (paths []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, input := range [...]string{path, filepath.Dir(path)} {
		for e := range s.readers[input] {
			paths = append(paths, e.place.Path)
		}
	}
	return paths
}
