package corpus

import (
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"planls/analysis/evidence"
	"planls/corpus/git/gittest"
)

func builtRepository(t *testing.T) (r *gittest.Repo, plan string) {
	r = gittest.New(t)
	r.Commit("Start", "main.go", "package main\n")
	r.Commit("Plan", "plans/cache.md", "# Warm prices\n\nCreate `store/cache.go` with `PriceCache` and `evictStale`.\n")
	r.Commit("Work", "store/cache.go", "PriceCache evictStale\n")
	return r, filepath.Join(r.Root, "plans", "cache.md")
}

func judged(t *testing.T, home, root, plan string) *evidence.Facts {
	time.Sleep(25 * time.Millisecond) // nothing is cached of a file that has only just been written
	w := loaded(home, root)
	w.Judge(t.Context(), nil, w.Snapshot().Graph().Plans()...)
	return w.Snapshot().Graph().At(plan).Evidence()
}

func TestCachedVerdictsEqualFreshOnes(t *testing.T) {
	r, plan := builtRepository(t)
	home := t.TempDir()
	for _, step := range []struct {
		name   string
		change func()
		want   evidence.Kind
	}{
		{"at first", func() {}, evidence.Built},
		{"unchanged", func() {}, evidence.Built},
		{"an edit that keeps the size and the time", func() {
			before, _ := os.Stat(plan)
			r.Write("plans/cache.md", "# Warm prices\n\nCreate `store/queue.go` with `PriceQueue` and `evictFresh`.\n")
			_ = os.Chtimes(plan, before.ModTime(), before.ModTime())
		}, evidence.NotBuilt},
		{"an untracked file", func() { r.Write("store/queue.go", "package store\n") }, evidence.PartlyBuilt},
		{"more in that file", func() { r.Write("store/queue.go", "PriceQueue evictFresh\n") }, evidence.PartlyBuilt},
		{"a commit", func() { r.Commit("More work") }, evidence.Built},
		{"a rewritten history", func() { r.Git("reset", "--hard", "HEAD~2") }, evidence.NotBuilt},
	} {
		step.change()
		cached, fresh := judged(t, home, r.Root, plan), judged(t, t.TempDir(), r.Root, plan)
		if cached.Kind != step.want || !reflect.DeepEqual(cached, fresh) {
			t.Fatalf("%s: want %s\ncached %+v\nfresh  %+v", step.name, step.want, cached, fresh)
		}
	}
}

func TestRecallUsesOnlyTheCache(t *testing.T) {
	r, plan := builtRepository(t)
	home := t.TempDir()
	recalled := func() evidence.Kind {
		w := loaded(home, r.Root)
		w.Recall(w.Snapshot().Graph().At(plan))
		return w.Snapshot().Graph().At(plan).Evidence().Kind
	}
	if kind := recalled(); kind != evidence.None {
		t.Errorf("with nothing cached, the verdict is %s", kind)
	}
	judged(t, home, r.Root, plan)
	t.Setenv("PATH", t.TempDir())
	if kind := recalled(); kind != evidence.Built {
		t.Errorf("without git, the verdict is %q", kind)
	}
}

// The code is committed at noon on 3 March, and the plan may have come before it or after.
func TestAStatedDayGivesNoCreditForEarlierWork(t *testing.T) {
	const text = "# Warm prices\n\nUse `store/cache.go` with `PriceCache`, `evictStale` and `warmUp`, and add `priceFeed` and `feedDelay`.\n"
	noon := time.Date(2026, time.March, 3, 12, 0, 0, 0, time.Local)
	for _, test := range []struct {
		name, file, header string
		saved              time.Duration // after noon
		committed          bool          // two days later
		want               evidence.Kind
	}{
		{"saved that morning", "2026-03-03-prices.md", "", -3 * time.Hour, false, evidence.Built},
		{"saved that afternoon", "2026-03-03-prices.md", "", 3 * time.Hour, false, evidence.None},
		{"saved that afternoon, and committed", "2026-03-03-prices.md", "", 3 * time.Hour, true, evidence.None},
		{"saved again that week", "2026-03-03-prices.md", "", 72 * time.Hour, false, evidence.None},
		{"dated in its header", "prices.md", "---\npentimento:\n  created: 2026-03-03\n---\n", 3 * time.Hour, false, evidence.None},
		{"of the day before, and saved again", "2026-03-02-prices.md", "", 72 * time.Hour, false, evidence.Built},
		{"saved again a year on", "2026-03-02-prices.md", "", 365 * 24 * time.Hour, false, evidence.Built},
		{"dated last year", "2025-03-06-prices.md", "", 72 * time.Hour, false, evidence.None},
		{"dated last year, and saved first", "2025-03-03-prices.md", "", -3 * time.Hour, false, evidence.Built},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := gittest.New(t)
			r.Now = noon.AddDate(0, 0, -2)
			r.Commit("Start", "main.go", "package main\n")
			r.Commit("Work", "store/cache.go", "PriceCache evictStale warmUp\n")
			plan := filepath.Join(r.Root, "plans", test.file)
			if r.Write("plans/"+test.file, test.header+text); test.committed {
				r.Commit("Write it down")
			}
			if err := os.Chtimes(plan, time.Time{}, noon.Add(test.saved)); err != nil {
				t.Fatal(err)
			}
			if got := judged(t, t.TempDir(), r.Root, plan); got.Kind != test.want {
				t.Errorf("got %+v, want %q", got.Verdict, test.want)
			}
		})
	}
}

func TestANewPlanAtADeletedOnesPathHasNoPast(t *testing.T) {
	r, plan := builtRepository(t)
	r.Git("rm", "plans/cache.md")
	r.Commit("Drop the finished plan")
	r.Write("plans/cache.md", "# Feed prices\n\nAdd `priceFeed` and `feedDelay` to `store/cache.go`, beside `PriceCache` and `evictStale`.\n")
	if got := judged(t, t.TempDir(), r.Root, plan); got.Kind != evidence.NotBuilt {
		t.Errorf("got %+v", got.Verdict)
	}
}
