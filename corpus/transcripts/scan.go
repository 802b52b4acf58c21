// Package transcripts learns about plans from the session logs of Claude Code, Cursor and
// Antigravity: where and when a plan was written, what prompted it, and who touched it since.
//
// The logs run to gigabytes, so each is boiled down to a few facts, which are cached along with
// how far it has been read. The cache holds session names, times, paths and hashes, but no
// conversation text. Nothing here fails: what cannot be read or understood says nothing.
package transcripts

import (
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

const (
	maxReaders = 6        // bounds a scan's memory on machines with many cores
	leastSaved = 32 << 20 // bytes read between two saves of the cache
	mostSaves  = 16
)

// Dirs says where things are. Any of them may be empty or missing.
type Dirs struct {
	Home        string
	Claude      string   // holds a folder of transcripts per project
	Cursor      string   // holds a folder per workspace
	Antigravity []string // each holds a folder per conversation
	Cache       string   // created when first needed; if it cannot be, every scan starts afresh
}

// claudePlans is the plans folder beside Claude Code's transcripts.
func (d Dirs) claudePlans() string { return filepath.Join(d.Claude, "..", "plans") }

// Scan brings the cache up to date, reading only what was appended to each transcript, and
// returns the index. If ctx is cancelled, both keep what has been read so far. A long scan also
// saves as it goes, in case the process is killed.
//
// Unless it is nil or there is nothing to read, progress is called at the start and then at most
// once per percent of the work, never concurrently.
func Scan(ctx context.Context, dirs Dirs, progress func(doneBytes, totalBytes int64)) *Index {
	var cached map[string]*transcript
	var loading sync.WaitGroup
	loading.Go(func() { cached = byPath(loadCache(dirs)) })
	files := discover(dirs)
	loading.Wait()

	all := make([]*transcript, len(files))
	var behind []backlog
	meter := meter{report: progress}
	for i, f := range files {
		b := f.backlog(cached[f.path])
		if all[i] = b.transcript; !b.done() {
			behind = append(behind, b)
			meter.total += b.size()
		}
	}
	meter.advance(0)
	saved := false
	for len(behind) > 0 && ctx.Err() == nil {
		var changed bool
		if behind, changed = catchUp(ctx, dirs, behind, &meter); changed {
			saveCache(dirs, all)
			saved = true
		}
	}
	if !saved && len(all) != len(cached) {
		saveCache(dirs, all)
	}
	x := newIndex(dirs, all)
	x.partial = len(behind) > 0
	return x
}

// Cached returns the index at once, for callers that cannot wait for a scan. It is the cache as
// it stands, plus what was appended to the named Claude Code, Cursor or Antigravity transcripts.
// Where that is more than a few megabytes, the middle is left out. The cache is not written.
func Cached(dirs Dirs, fresh ...string) *Index {
	all := loadCache(dirs)
	for _, path := range fresh {
		f, ok := identify(dirs, path)
		if !ok {
			continue
		}
		i := slices.IndexFunc(all, func(t *transcript) bool { return t.Path == f.path })
		if i < 0 {
			i, all = len(all), append(all, nil)
		}
		b := f.backlog(all[i])
		if all[i] = b.transcript; !b.done() {
			b.skim(homeOf(dirs))
		}
	}
	return newIndex(dirs, all)
}

func byPath(all []*transcript) map[string]*transcript {
	paths := make(map[string]*transcript, len(all))
	for _, t := range all {
		paths[t.Path] = t
	}
	return paths
}

// catchUp reads backlogs in parallel until it is time to save. It returns those that it did not
// finish, and whether any transcript has changed.
func catchUp(ctx context.Context, dirs Dirs, behind []backlog, meter *meter) (left []backlog, changed bool) {
	ctx, pause := context.WithCancel(ctx)
	defer pause()
	var unsaved atomic.Int64
	advance := func(bytes int64) {
		meter.advance(bytes)
		if unsaved.Add(bytes) >= max(leastSaved, meter.total/mostSaves) {
			pause()
		}
	}
	opened, done := make([]bool, len(behind)), make([]bool, len(behind))
	var readers errgroup.Group
	readers.SetLimit(min(runtime.GOMAXPROCS(0), maxReaders))
	for i, b := range behind {
		if ctx.Err() != nil {
			break
		}
		readers.Go(func() error {
			opened[i] = b.read(ctx, homeOf(dirs), advance)
			done[i] = !opened[i] || b.done() || ctx.Err() == nil // a read that fails is not tried again
			return nil
		})
	}
	_ = readers.Wait() // No reader returns an error.
	for i, b := range behind {
		if !done[i] {
			left = append(left, b)
		}
	}
	return left, slices.Contains(opened, true)
}

// A meter adds up the progress of several readers.
type meter struct {
	report func(done, total int64)
	total  int64

	mu   sync.Mutex // guards the fields below and calls of report
	done int64
	due  int64 // the value of done that earns the next report
}

func (m *meter) advance(bytes int64) {
	if m.report == nil || m.total == 0 {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.done += bytes; m.done >= m.due && m.due <= m.total {
		m.report(m.done, m.total)
		m.due = max(m.done+1, min(m.done+m.total/100, m.total))
	}
}
