package corpus

import (
	"context"
	"maps"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"planls/analysis/plan"
)

// ReadAll reads every plan that is not yet read, on all processors.
func (c *Corpus) ReadAll() {
	var mu sync.Mutex
	readInParallel(context.Background(), files{maps.Clone(c.overlay), c.disk}, c.graph.Unread(), func(batch []reading) {
		mu.Lock()
		defer mu.Unlock()
		c.admit(batch)
	})
	c.joinRelatives()
}

// readInParallel hands over readings in batches, from several goroutines.
func readInParallel(ctx context.Context, from files, places []plan.Place, done func([]reading)) {
	const batchSize = 16
	batches := slices.Collect(slices.Chunk(places, batchSize))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(batches)) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(batches)) && ctx.Err() == nil; i = next.Add(1) - 1 {
				batch := make([]reading, len(batches[i]))
				for j, place := range batches[i] {
					batch[j] = from.read(place)
					if _, open := from.overlay[place.Path]; !open && batch[j].plan != nil {
						batch[j].plan.Summarize()
					}
				}
				done(batch)
			}
		})
	}
	workers.Wait()
}

// admit puts readings into the graph, unless a newer one got there first.
func (c *Corpus) admit(batch []reading) {
	for _, r := range batch {
		place, p, known := c.graph.Known(r.path)
		if known && p == nil && (r.plan == nil || r.plan.Root == place.Root) {
			c.graph.Put(r.path, c.note(r))
		}
	}
}
