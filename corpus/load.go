package corpus

import (
	"cmp"
	"context"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"sync/atomic"

	"planls/analysis/lineage"
	"planls/corpus/cache"
	"planls/corpus/transcripts"
)

// Load reads every plan and transcript. Progress, which may be nil, is told how many bytes of the
// transcripts have been read.
func (w *Workspace) Load(ctx context.Context, progress func(done, total int64)) {
	scanned := make(chan *transcripts.Index)
	go func() { scanned <- transcripts.Scan(ctx, w.env.Transcripts(), progress) }()
	w.ReadAll()
	w.UseSessions(<-scanned)
}

// ReadAll reads every plan that is not yet read, from the cache where it can.
func (w *Workspace) ReadAll() { w.ReadWithin(context.Background(), math.MaxInt64) }

// ReadWithin is [Workspace.ReadAll] for a caller in a hurry. It parses no more once it has parsed so
// many bytes, stops when the context ends, and reports whether it read everything. What it has read is cached.
func (w *Workspace) ReadWithin(ctx context.Context, parsedBytes int64) (all bool) {
	save := w.reading(parsedBytes)(ctx)
	if all = w.Unread() == 0; all {
		w.finishReading()
	}
	save()
	return all
}

// reading returns the work of reading all entries, which needs no lock, and which in turn returns
// the work of saving the cache.
func (w *Workspace) reading(parsedBytes int64) func(context.Context) (save func()) {
	unread := w.unread()
	if len(unread) <= few && w.cached {
		return func(ctx context.Context) func() {
			inParallel(ctx, unread, func(e *entry) { e.read() })
			return func() {}
		}
	}
	w.cached = true
	var allowance atomic.Int64
	allowance.Store(parsedBytes)
	dir, entries, caches := w.env.CacheDir, slices.Collect(maps.Values(w.entries)), map[string]*cache.Cache{"": nil}
	for _, root := range w.scope.Roots() {
		caches[root] = nil
	}
	return func(ctx context.Context) func() {
		for root := range caches {
			caches[root] = cache.Open(dir, root)
		}
		inParallel(ctx, entries, func(e *entry) { e.readThrough(cmp.Or(caches[e.place.Root], caches[""]), &allowance) })
		return func() {
			for _, c := range caches {
				c.Save()
			}
			cache.Sweep(dir)
		}
	}
}

// few is how many plans are read sooner than a large cache.
const few = 200

// Unread counts the files that are listed but not yet read.
func (w *Workspace) Unread() int { return len(w.unread()) }

func (w *Workspace) unread() (entries []*entry) {
	for _, e := range w.entries {
		if !e.done.Load() {
			entries = append(entries, e)
		}
	}
	return entries
}

func (w *Workspace) finishReading() {
	// Only a plan beside a candidate can bring that in.
	folders := map[string]bool{}
	for path, e := range w.entries {
		if e.place.Candidate && e.Plan() == nil && e.Lead() == "" {
			folders[filepath.Dir(path)] = true
		}
	}
	if len(folders) > 0 {
		w.joinRelatives(slices.DeleteFunc(slices.Sorted(maps.Keys(w.entries)), func(path string) bool { return !folders[filepath.Dir(path)] }))
	}
	w.setStage(lineage.Complete)
}

func (e *entry) readThrough(c *cache.Cache, allowance *atomic.Int64) {
	record := c.Get(e.place)
	if record == nil {
		if allowance.Load() <= 0 {
			return
		}
		if r := e.read(); r.cacheable { // others are parsed on every run, and would keep the rest from their turn
			c.Put(r.Record)
			allowance.Add(-r.Stamp.Size)
		}
		return
	}
	buffered := e.look(e.place.Path).IsOpen(e.place.Path)
	for _, input := range record.Inputs {
		buffered = e.look(input.Path).IsOpen(input.Path) || buffered
	}
	// An input may have changed before the entry was registered as its reader.
	if !buffered && (len(record.Inputs) == 0 || record.Fresh()) {
		e.fill(func() reading { return reading{Record: record, cacheable: true} })
	}
	e.read()
}
