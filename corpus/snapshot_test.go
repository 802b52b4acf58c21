package corpus

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	udiff "github.com/aymanbagabas/go-udiff"

	"planls/corpus/cache"
	"planls/corpus/disk"
	"planls/internal/plantest"
)

// TestColdWarmAndEditedSnapshotsAreEqual changes files under a workspace that is told of each
// change, and compares it with one that starts from the cache and one that starts from nothing.
func TestColdWarmAndEditedSnapshotsAreEqual(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			home, random := t.TempDir(), plantest.NewRandom(seed)
			root, env := filepath.Join(home, "project"), scratchEnv(home)
			var paths []string
			for range 20 {
				paths = append(paths, random.Path(home))
				plantest.Write(t, paths[len(paths)-1], random.Text(paths[len(paths)-1]))
			}
			start := func(cacheDir string) *Workspace {
				env.CacheDir = cacheDir
				w := New(env)
				w.AddProject(root)
				w.Rescan()
				w.ReadAll()
				w.UseSessions(nil)
				return w
			}
			warmDir, hits := t.TempDir(), 0
			edited := start(t.TempDir())
			for range 12 {
				waitOutClockTick()
				start(warmDir)
				earlier := edited.Snapshot()
				before, path := summaries(earlier), random.Pick(random.Pick(paths...), random.Pick(paths...), random.Path(home))
				changeAtRandom(t, random, path)
				edited.refresh(path)
				edited.ReadAll()
				hits += cached(warmDir, edited)

				want := start(t.TempDir())
				for name, got := range map[string]*Workspace{"warm": start(warmDir), "edited": edited} {
					if diff := udiff.Unified("cold", name, summaries(want.Snapshot())+derived(want), summaries(got.Snapshot())+derived(got)); diff != "" {
						t.Fatalf("after a change to %s:\n%s", path, diff)
					}
				}
				if summaries(earlier) != before {
					t.Fatalf("a change to %s altered an earlier snapshot", path)
				}
			}
			if hits == 0 {
				t.Error("the cache was never used")
			}
		})
	}
}

// waitOutClockTick lets files grow old enough to be cached.
func waitOutClockTick() { time.Sleep(25 * time.Millisecond) }

func cached(dir string, w *Workspace) (count int) {
	for _, e := range w.entries {
		if cache.Open(dir, e.place.Root).Get(e.place) != nil {
			count++
		}
	}
	return count
}

// changeAtRandom removes a file, rewrites it, or changes it and keeps its size and time.
func changeAtRandom(t *testing.T, random plantest.Random, path string) {
	info, err := os.Stat(path)
	text, _ := disk.ReadText(path)
	switch kind := random.IntN(4); {
	case err != nil || kind == 0:
		plantest.Write(t, path, random.Text(path))
		return
	case kind == 1:
		err = os.Remove(path)
	default:
		sameSize := strings.NewReplacer("[ ]", "[x]", "[x]", "[ ]", "red-owl", "shy-elk", "Title", "Tithe", "auth", "oath")
		err = cmp.Or(os.WriteFile(path, []byte(sameSize.Replace(text)), 0o600), os.Chtimes(path, time.Time{}, info.ModTime()))
	}
	if err != nil {
		t.Fatal(err)
	}
}

func summaries(s *Snapshot) string {
	var text strings.Builder
	for _, n := range s.graph.Plans() {
		encoded, _ := json.MarshalIndent(n.Plan, "", " ")
		fmt.Fprintln(&text, string(encoded), n.ParentID(), len(n.Children()))
	}
	return text.String()
}

// derived lists what the workspace has worked out about each plan.
func derived(w *Workspace) string {
	var lines strings.Builder
	s := w.Snapshot()
	for _, n := range s.graph.Plans() {
		link := n.ParentLink()
		fmt.Fprintln(&lines, n.Path, n.ID(), n.ShortID(), n.Status().Status, n.ParentID(), link.Via, link.At, len(n.Children()), n.ThreadTags())
		for _, f := range s.Findings(n) {
			fmt.Fprintln(&lines, " ", f.Code, f.Message, f.At, f.Related)
		}
	}
	return lines.String()
}

func TestDamagedCacheIsRebuilt(t *testing.T) {
	home, root := t.TempDir(), t.TempDir()
	plantest.Write(t, filepath.Join(root, "plans/a.md"), "# Alpha\n\n- [x] Done\n")
	waitOutClockTick()
	want, dir := summaries(loaded(home, root).Snapshot()), scratchEnv(home).CacheDir
	files, _ := filepath.Glob(filepath.Join(dir, "plans", "*"))
	if len(files) != 1 {
		t.Fatalf("the cache has the files %v", files)
	}
	whole, _ := disk.ReadText(files[0])
	for name, damaged := range map[string]string{
		"empty": "", "cut short": whole[:len(whole)/2], "one bit": strings.Replace(whole, "Alpha", "Alphc", 1),
		"another program's": strings.Replace(whole, "\x00", "\x001", 1),
	} {
		plantest.Write(t, files[0], damaged)
		if w := loaded(home, root); summaries(w.Snapshot()) != want || cached(dir, w) != 1 {
			t.Errorf("a cache that is %s gives:\n%s", name, summaries(w.Snapshot()))
		}
	}
}

func TestCacheIsPrivateAndForgetsDeletedPlans(t *testing.T) {
	home, root := t.TempDir(), t.TempDir()
	holds := func(title string) (found bool) {
		files, _ := filepath.Glob(filepath.Join(scratchEnv(home).CacheDir, "plans", "*"))
		for _, path := range files {
			text, info, _ := disk.ReadFile(path, 1<<20)
			if found = found || strings.Contains(string(text), title); runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
				t.Errorf("%s has the mode %v", path, info.Mode())
			}
		}
		return found
	}
	plantest.Write(t, filepath.Join(root, "plans/a.md"), "# Alpha\n")
	plantest.Write(t, filepath.Join(root, "plans/b.md"), "# Beta\n")
	waitOutClockTick()
	if loaded(home, root); !holds("Alpha") {
		t.Fatal("nothing was cached")
	}
	_ = os.Remove(filepath.Join(root, "plans/a.md"))
	if loaded(home, root); holds("Alpha") || !holds("Beta") {
		t.Error("the cache did not follow a deleted plan")
	}
	_ = os.RemoveAll(root)
	if loaded(home, t.TempDir()); holds("Beta") {
		t.Error("the cache outlived its project")
	}
}

func TestReadersAreForgotten(t *testing.T) {
	root := t.TempDir()
	path := filepath.Join(root, "task_plan.md")
	plantest.Write(t, path, "# Task Plan: A\n### Phase 1: B\n- **Status:** pending\n")
	w := loaded(t.TempDir(), root)
	if len(w.shared.readers) == 0 {
		t.Fatal("the plan depends on nothing")
	}
	_ = os.Remove(path)
	if w.refresh(path); len(w.shared.readers) > 0 {
		t.Errorf("still remembered: %v", w.shared.readers)
	}
}
