package hook

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"planls/corpus/config"
	"planls/corpus/ops"
	"planls/corpus/ops/agent"
	"planls/corpus/write"
	"planls/internal/plantest"
)

// finishedPlans writes plans that a session's end has to backfill, and returns a count of those that it has.
func finishedPlans(t *testing.T, env config.Env, count int) (backfilled func() int) {
	var paths []string
	for i := range count {
		paths = append(paths, filepath.Join(env.ClaudePlans, fmt.Sprintf("plan-%d.md", i)))
		plantest.Write(t, paths[i], "# Done\n- [x] All\n")
	}
	return func() (n int) {
		for _, path := range paths {
			if text, _ := os.ReadFile(path); strings.Contains(string(text), "status: complete") {
				n++
			}
		}
		return n
	}
}

// The clock here is synctest's, which moves only while the hook waits.
func TestSessionEndDoesNotOutwaitTheLock(t *testing.T) {
	env, fields := project(t)
	backfilled := finishedPlans(t, env, 40)
	unlock, err := write.Lock(t.Context(), env.CacheDir)
	if err != nil {
		t.Fatal(err)
	}
	payload := `{"hook_event_name":"SessionEnd",` + fields + `}`
	synctest.Test(t, func(t *testing.T) {
		start := time.Now()
		err := Run(env, "", strings.NewReader(payload), &strings.Builder{})
		if waited := time.Since(start); waited > time.Second || !errors.Is(err, agent.ErrUnfinished) || backfilled() > 0 {
			t.Errorf("waited %v, backfilled %d and said %v", waited, backfilled(), err)
		}
	})
	unlock()
	if err := agent.New(ops.New(env), env.Home, "s").End(t.Context(), nil); err != nil || backfilled() != 40 {
		t.Errorf("the next end backfilled %d of 40: %v", backfilled(), err)
	}
}

// A countdown is a context that ends once it has been asked so many times.
type countdown struct {
	context.Context
	left atomic.Int64
}

func (c *countdown) Err() error {
	if c.left.Add(-1) < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestSessionEndStopsAtAnyStage(t *testing.T) {
	const plans = 100
	for _, c := range []struct{ asks, leastUnread, leastDone, mostDone int }{
		{asks: 0, leastUnread: plans},
		{asks: 30, leastUnread: plans - 30},
		{asks: plans + 40, leastDone: 16, mostDone: 40},
	} {
		env, _ := project(t)
		backfilled, w := finishedPlans(t, env, plans), ops.New(env)
		ctx := &countdown{Context: t.Context()}
		ctx.left.Store(int64(c.asks))
		err := agent.New(w, env.Home, "s").End(ctx, nil)
		if done := backfilled(); !errors.Is(err, agent.ErrUnfinished) || w.Unread() < c.leastUnread || done < c.leastDone || done > c.mostDone {
			t.Errorf("%+v: %d unread, %d backfilled, and %v", c, w.Unread(), done, err)
		}
	}
}
