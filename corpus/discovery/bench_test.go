package discovery

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"planls/corpus/config"
	"planls/corpus/disk"
	"planls/corpus/git/gittest"
	"planls/internal/plantest"
)

// largeRepository has 100,000 files in its index, of which every twentieth is Markdown, and 200 plans on disk.
func largeRepository(b *testing.B) *gittest.Repo {
	repo := gittest.New(b)
	for i := range 200 {
		repo.Write(fmt.Sprintf("packages/p%d/docs/plans/plan-%d.md", i%20, i), "")
	}
	repo.Commit("Start")
	empty := repo.Git("rev-parse", "HEAD:packages/p0/docs/plans/plan-0.md")
	var entries strings.Builder
	for i := range 100_000 {
		extension := "ts"
		if i%20 == 0 {
			extension = "md"
		}
		fmt.Fprintf(&entries, "100644 %s\tpackages/p%d/src/feature%d/file%d.%s\n", empty, i/1000, i/40, i, extension)
	}
	add := exec.Command("git", "-C", repo.Root, "update-index", "--index-info")
	add.Stdin = strings.NewReader(entries.String())
	if output, err := add.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	return repo
}

func BenchmarkLargeRepository(b *testing.B) {
	repo := largeRepository(b)
	scope := func() *Scope { return New(config.ReadEnv(plantest.Getenv(b.TempDir()))).WithProject(repo.Root) }
	list := func(s *Scope) {
		if found := len(s.List(nil).Places); found != 200 {
			b.Fatalf("found %d plans", found)
		}
	}
	b.Run("first listing", func(b *testing.B) {
		for b.Loop() {
			list(scope())
		}
	})
	b.Run("index unchanged", func(b *testing.B) {
		s := scope()
		list(s)
		for b.Loop() {
			list(s.Reloaded())
		}
	})
	b.Run("place of ordinary Markdown", func(b *testing.B) {
		env := config.ReadEnv(plantest.Getenv(b.TempDir()))
		for b.Loop() {
			if _, taken := New(env).WithProject(repo.Root).Place(filepath.Join(repo.Root, "docs", "guide.md")); taken {
				b.Fatal("taken for a plan")
			}
		}
	})
}

func BenchmarkListTenThousand(b *testing.B) {
	repo := gittest.New(b)
	for i := range 10_000 {
		repo.Write(fmt.Sprintf("plans/plan-%d.md", i), "")
	}
	repo.Commit("Start")
	s := New(config.ReadEnv(plantest.Getenv(b.TempDir()))).WithProject(repo.Root)
	b.Run("ReadDir alone", func(b *testing.B) {
		for b.Loop() {
			disk.List(filepath.Join(repo.Root, "plans"))
		}
	})
	b.Run("List", func(b *testing.B) {
		for b.Loop() {
			s.Reloaded().List(nil)
		}
	})
}
