package corpus

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// inParallel does something with each item, on every core, until the context ends.
func inParallel[T any](ctx context.Context, items []T, do func(T)) {
	spread(ctx, len(items), func() func(int) { return func(i int) { do(items[i]) } })
}

// spread shares the numbers below count among a worker for each core. Each is made by newWorker, and so may have a buffer of its own.
func spread(ctx context.Context, count int, newWorker func() func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), count) {
		workers.Go(func() {
			do := newWorker()
			for i := int(next.Add(1) - 1); i < count && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				do(i)
			}
		})
	}
	workers.Wait()
}
