package corpus

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Map works out a result for each item, on every core.
func Map[T, R any](items []T, result func(T) R) []R {
	results := make([]R, len(items))
	spread(context.Background(), len(items), func() func(int) { return func(i int) { results[i] = result(items[i]) } })
	return results
}

// inParallel does something with each item, on every core, until the context ends.
func inParallel[T any](ctx context.Context, items []T, do func(T)) {
	spread(ctx, len(items), func() func(int) { return func(i int) { do(items[i]) } })
}

// spread shares the numbers below count among a worker for each core. Each is made by newWorker, and so may have a buffer of its own.
// A worker's panic passes to the caller, so that in the server it costs one request.
func spread(ctx context.Context, count int, newWorker func() func(i int)) {
	var next atomic.Int64
	var workers sync.WaitGroup
	var failure atomic.Value
	for range min(runtime.GOMAXPROCS(0), count) {
		workers.Go(func() {
			defer func() {
				if cause := recover(); cause != nil {
					failure.Store(fmt.Sprintf("%v\n%s", cause, debug.Stack()))
				}
			}()
			do := newWorker()
			for i := int(next.Add(1) - 1); i < count && ctx.Err() == nil; i = int(next.Add(1) - 1) {
				do(i)
			}
		})
	}
	if workers.Wait(); failure.Load() != nil {
		panic(failure.Load())
	}
}
