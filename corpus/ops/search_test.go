package ops_test

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"planls/analysis/search"
	"planls/corpus/config"
	"planls/corpus/ops"
	"planls/internal/plantest"
)

// Among hundreds of plans a search passes over most by their sketches, and stops early if it can.
func TestShortcutsChangeNoResult(t *testing.T) {
	home := t.TempDir()
	root := filepath.Join(home, "shop")
	path := func(i int) string { return filepath.Join(root, "plans", fmt.Sprintf("p%03d.md", i)) }
	for i := range 300 {
		title := []string{"Cache", "Precached", "Queue"}[i%3]
		plantest.Write(t, path(i), fmt.Sprintf("# %s %d\n\nA cache for the %s.\n", title, i, []string{"walrus", "badger"}[min(i, 1)]))
	}
	plantest.Write(t, filepath.Join(root, ".planning", "task", "task_plan.md"), "# Task\n\n### Phase 1: Look\n- **Status:** pending\n")
	findings := filepath.Join(root, ".planning", "task", "findings.md")
	plantest.Write(t, findings, "None yet.\n")
	env := config.ReadEnv(plantest.Getenv(home))
	find := func(words string, limit int) (ids []string) {
		t.Helper()
		time.Sleep(30 * time.Millisecond) // a file that has just changed is not cached
		w := ops.New(env)
		w.AddProject(root)
		w.Rescan()
		w.ReadAll()
		query, _ := search.Parse(words)
		view := ops.ViewFrom(w.Snapshot(), false, root)
		hits, _, err := view.Search(t.Context(), view.Plans(), query, limit)
		if err != nil {
			t.Fatal(err)
		}
		for _, hit := range hits {
			ids = append(ids, hit.ID())
		}
		return ids
	}
	expect := func(words string, limit int, want ...string) {
		t.Helper()
		if got := find(words, limit); !slices.Equal(got, want) {
			t.Errorf("%s: got %v, want %v", words, got, want)
		}
	}
	expect("walrus", 10, "p000")
	if sketches, _ := filepath.Glob(filepath.Join(env.CacheDir, "plans", "*-sketches")); len(sketches) != 1 {
		t.Fatalf("the sketches are in %v", sketches)
	}
	expect("walrus", 10, "p000")
	all := find("cache", math.MaxInt)
	for _, limit := range []int{10, 100, 150, 250} {
		expect("cache", limit, all[:limit]...)
	}

	before, _ := os.Stat(path(2))
	plantest.Write(t, path(2), "# Queue 2\n\nA cache for the marmot.\n")
	if err := os.Chtimes(path(2), before.ModTime(), before.ModTime()); err != nil {
		t.Fatal(err)
	}
	expect("marmot", 10, "p002")
	plantest.Write(t, findings, "A quokka.\n")
	expect("quokka", 10, "task")
}
