package history_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"planls/analysis/evidence"
	"planls/corpus/git/gittest"
	"planls/corpus/git/history"
)

// loadCached checks that a cached history equals a fresh one, and counts the file versions read.
func loadCached(t *testing.T, root, cache string) (read int) {
	t.Helper()
	got := load(t, history.Request{Root: root, Cache: cache, Progress: func(done, _ int) { read = done }})
	if want := load(t, history.Request{Root: root}); !reflect.DeepEqual(got, want) {
		t.Errorf("cached: %+v\nfresh: %+v", got, want)
	}
	return read
}

func TestCacheFollowsTheRepository(t *testing.T) {
	r, cache := start(t, planText), t.TempDir()
	damage := func(change func(data []byte) []byte) {
		files, _ := filepath.Glob(filepath.Join(cache, "*", "*"))
		for _, file := range files {
			data, err := os.ReadFile(file)
			if err = errors.Join(err, os.WriteFile(file, change(data), 0o600)); err != nil {
				t.Fatal(err)
			}
		}
	}
	for _, step := range []struct {
		name string
		do   func()
		read int
	}{
		{"first", func() {}, 4},
		{"again", func() {}, 0},
		{"a commit", func() { r.Commit("Work", "src/a.go", work) }, 1},
		{"a rewrite", func() { r.Git("reset", "--hard", "HEAD~"); r.Commit("Other", "src/b.go", "otherThing") }, 1},
		{"an older branch", func() { r.Git("switch", "-c", "topic", "HEAD~") }, 0},
		{"a commit there", func() { r.Commit("Side", "src/c.go", "otherThing sideThing") }, 1},
		{"a merge", func() { r.Git("merge", "--no-edit", "main") }, 2},
		{"a flipped bit", func() { damage(func(data []byte) []byte { data[len(data)-9] ^= 1; return data }) }, 6},
		{"a short file", func() { damage(func(data []byte) []byte { return data[:3] }) }, 6},
	} {
		step.do()
		if read := loadCached(t, r.Root, cache); read != step.read {
			t.Errorf("%s: read %d versions, want %d", step.name, read, step.read)
		}
	}
	worktree := filepath.Join(t.TempDir(), "tree")
	r.Git("worktree", "add", "--detach", worktree)
	if resolved, _ := filepath.EvalSymlinks(r.Root); loadCached(t, worktree, cache) != 0 && resolved == r.Root {
		t.Error("a new work tree started from nothing")
	}
	t.Setenv("PATH", "")
	if h := history.Cached(cache, r.Root); h == nil || len(h.Commits) != 5 {
		t.Errorf("without git, got %+v", h)
	}
}

func TestLoadingWritesNothingInTheRepository(t *testing.T) {
	r, cache := start(t, planText), t.TempDir()
	r.Git("config", "core.splitIndex", "true")
	r.Write(".git/hooks/post-index-change", "#!/bin/sh\necho >.git/ran\n", "src/b.go", "b\n")
	if err := os.Chmod(filepath.Join(r.Root, ".git/hooks/post-index-change"), 0o755); err != nil {
		t.Fatal(err)
	}
	state := func() string {
		entries, _ := os.ReadDir(filepath.Join(r.Root, ".git"))
		index, _ := os.ReadFile(filepath.Join(r.Root, ".git", "index"))
		return fmt.Sprint(entries, string(index))
	}
	before := state()
	for _, text := range []string{"a\n", "z\n", "a\n"} {
		r.Write("src/a.go", text)
		if clean := !load(t, history.Request{Root: r.Root, Cache: cache}).Changed("src/a.go"); clean != (text == "a\n") {
			t.Errorf("with %q, clean is %v", text, clean)
		}
	}
	if state() != before {
		t.Error("the repository changed")
	}
}

func TestReasonsForNoHistory(t *testing.T) {
	r := gittest.New(t)
	check := func(ctx context.Context, root string, want error) {
		t.Helper()
		if _, err := history.Load(ctx, history.Request{Root: root}); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	check(cancelled, r.Root, context.Canceled)
	check(t.Context(), t.TempDir(), history.ErrNoRepository)
	check(t.Context(), r.Root, history.ErrNoCommits)
	t.Setenv("PATH", "")
	check(t.Context(), r.Root, history.ErrNoGit)
}

func TestNoVerdictDuringARebase(t *testing.T) {
	r := start(t, planText)
	r.Commit("Work", "src/a.go", work)
	r.Git("-c", "sequence.editor=echo break >", "rebase", "-i", "HEAD~")
	if v, doubt := judge(t, r.Root), load(t, history.Request{Root: r.Root}).Doubt; v.Kind != evidence.None || !strings.Contains(doubt, "rebase") {
		t.Errorf("got %+v and %q", v, doubt)
	}
}

func clone(t *testing.T, r *gittest.Repo, option string) string {
	root := filepath.Join(t.TempDir(), "clone")
	r.Git("config", "uploadpack.allowFilter", "true")
	r.Git("clone", option, "file://"+filepath.ToSlash(r.Root), root)
	return root
}

func TestShallowClones(t *testing.T) {
	r, cache := start(t, planText), t.TempDir()
	r.Commit("Work", "src/a.go", work)
	for depth, want := range map[int]evidence.Kind{1: evidence.None, 2: evidence.None, 3: evidence.Built} {
		root := clone(t, r, fmt.Sprint("--depth=", depth))
		if v := judge(t, root); v.Kind != want {
			t.Errorf("at depth %d, got %+v", depth, v)
		}
		if created, _ := load(t, history.Request{Root: root, Cache: cache}).Dates(planPath); created.IsZero() != (want == evidence.None) {
			t.Errorf("at depth %d, the plan was created %v", depth, created)
		}
		r.Git("-C", root, "fetch", "--depth=9")
		loadCached(t, root, cache)
	}
}

func TestAPartialCloneFetchesNothing(t *testing.T) {
	r := start(t, planText)
	r.Commit("Work", "src/a.go", work)
	r.Git("rm", "src/a.go")
	for n := range 8 {
		r.Commit("Rework", "src/z.go", fmt.Sprint(n))
	}
	root := clone(t, r, "--filter=blob:none")
	before := r.Git("-C", root, "count-objects", "-v")
	if v, doubt := judge(t, root), load(t, history.Request{Root: root}).Doubt; v.Kind != evidence.None || !strings.Contains(doubt, "lacks") {
		t.Errorf("got %+v and %q", v, doubt)
	}
	if after := r.Git("-C", root, "count-objects", "-v"); after != before {
		t.Errorf("objects were fetched:\n%s\n%s", before, after)
	}
}

func TestAMissingBlobCostsOnlyItself(t *testing.T) {
	r := start(t, planText)
	lost := r.Git("rev-parse", "HEAD:src/b.go")
	r.Git("rm", "src/b.go")
	r.Commit("Work", "src/bucket.go", work) // may be a rename, for all that git knows
	if err := os.Remove(filepath.Join(r.Root, ".git", "objects", lost[:2], lost[2:])); err != nil {
		t.Fatal(err)
	}
	r.Commit("Pause")
	r.Git("mv", planPath, "done.md")
	r.Commit("Move", "done.md", planText+"Done.\n")
	if v := evidence.Judge(load(t, history.Request{Root: r.Root}), read(t, r.Root, "done.md")); v.Kind != evidence.Built {
		t.Errorf("got %+v", v)
	}
}

func TestReachesOnlyAsFarAsThePlans(t *testing.T) {
	r, cache := gittest.New(t), t.TempDir()
	r.Grow(2200, time.Hour, func(n int) (path, text string) {
		if n == 1100 {
			return planPath, planText
		}
		return "src/a.go", fmt.Sprint("oldHandler ", n)
	})
	r.Commit("Work", "src/b.go", work)
	for _, test := range []struct {
		request history.Request
		commits int
	}{
		{history.Request{Since: r.Now.AddDate(0, 0, -5)}, 1001},
		{history.Request{Plans: []string{planPath, "untracked.md"}}, 2001},
		{history.Request{Since: r.Now.AddDate(-1, 0, 0)}, 2201},
	} {
		test.request.Root, test.request.Cache = r.Root, cache
		h := load(t, test.request)
		v := evidence.Judge(h, read(t, r.Root, planPath))
		if len(h.Commits) != test.commits || (len(v.Found) == 4) != (test.commits > 2000) {
			t.Errorf("%d commits, want %d; %+v", len(h.Commits), test.commits, v)
		}
	}
}

// BenchmarkLoad shows that cost follows the plans' month, however long the history is.
func BenchmarkLoad(b *testing.B) {
	for _, commits := range []int{2_000, 100_000} {
		r := gittest.New(b)
		r.Grow(commits, time.Hour, func(n int) (path, text string) {
			return fmt.Sprintf("src/%d/%d.go", n%40, n%1000), strings.Repeat(fmt.Sprintf("func newName%d() {}\n", n), 100)
		})
		request := history.Request{Root: r.Root, Since: r.Now.AddDate(0, -1, 0)}
		run := func(b *testing.B) {
			for b.Loop() {
				if _, err := history.Load(b.Context(), request); err != nil {
					b.Fatal(err)
				}
			}
		}
		b.Run(fmt.Sprint("first/", commits), run)
		request.Cache = b.TempDir()
		if _, err := history.Load(b.Context(), request); err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint("later/", commits), run)
	}
}
