package corpus

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"planls/analysis/statefile"
	"planls/analysis/status"
	"planls/corpus/cache"
	"planls/internal/plantest"
)

func TestStateFileIsAnInputOfOnlyThePlansThatUseIt(t *testing.T) {
	home := t.TempDir()
	root := filepath.Join(home, "project")
	state, plain, phased := filepath.Join(root, statefile.Name), filepath.Join(root, "plans/a.md"), filepath.Join(root, ".planning/b/task_plan.md")
	plantest.Write(t, plain, "# A\n")
	plantest.Write(t, phased, "# Task Plan: B\n")
	start := func() *Workspace {
		waitOutClockTick()
		w := New(scratchEnv(home))
		w.AddProject(root)
		w.Rescan()
		w.ReadAll()
		return w
	}
	start() // fills the cache while there is no state file
	var first os.FileInfo
	for _, intent := range []status.Intent{status.Active, status.Queued} { // of the same length
		plantest.Write(t, state, `{"version": 1, "plans": {".planning/b/task_plan.md": {"intent": "`+string(intent)+`"}}}`)
		if first == nil {
			first, _ = os.Stat(state)
		} else if err := os.Chtimes(state, first.ModTime(), first.ModTime()); err != nil {
			t.Fatal(err)
		}
		for _, run := range []string{"stale", "warm"} {
			w := start()
			if got := w.Snapshot().Graph().At(phased).Intent(); got != intent {
				t.Errorf("with a %s cache the intent is %q, want %q", run, got, intent)
			}
			if slices.ContainsFunc(w.entries[plain].reading.Inputs, func(in cache.Input) bool { return in.Path == state }) {
				t.Error("a plain plan depends on the state file")
			}
			one, _ := w.files().states.read(w.files(), root)
			if again, _ := w.files().states.read(w.files(), root); one == nil || one != again {
				t.Error("the state file was parsed twice")
			}
		}
	}
}
