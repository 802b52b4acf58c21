package corpus

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"testing"
	"time"

	"planls/corpus/disk"
	"planls/internal/plantest"
)

type unobserved struct{}

func (unobserved) Changed([]string)      {}
func (unobserved) Scanning(int64, int64) {}

// A watchedProject is a live corpus, and the title that each file in its plans folder should have.
type watchedProject struct {
	*testing.T
	live   *Live
	plans  string
	titles map[string]string
}

func watchProject(t *testing.T) *watchedProject {
	t.Parallel()
	home, root := t.TempDir(), t.TempDir()
	p := &watchedProject{T: t, plans: filepath.Join(root, "plans"), titles: map[string]string{}}
	p.write("first.md", "First")
	p.live = NewLive(t.Context(), scratchEnv(home), unobserved{})
	t.Cleanup(p.live.Wait)
	p.live.Lock()
	defer p.live.Unlock()
	p.live.AddProject(root)
	p.live.Rescan()
	p.live.Catchup()
	return p
}

func (p *watchedProject) write(name, title string) {
	p.titles[filepath.Join(p.plans, name)] = title
	plantest.Write(p, filepath.Join(p.plans, name), "# "+title+"\n")
}

func (p *watchedProject) remove(name string) {
	maps.DeleteFunc(p.titles, func(path, _ string) bool { return disk.Within(filepath.Join(p.plans, name), path) })
	if err := os.RemoveAll(filepath.Join(p.plans, name)); err != nil {
		p.Fatal(err)
	}
}

func (p *watchedProject) awaitAgreement() {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.Context(), 30*time.Second)
	defer cancel()
	p.live.Lock()
	defer p.live.Unlock()
	known := map[string]string{}
	err := p.live.Await(ctx, func(s *Snapshot) bool {
		clear(known)
		for _, n := range s.graph.Plans() {
			known[n.Path] = n.Title
		}
		return Complete(s) && maps.Equal(known, p.titles)
	})
	if err != nil {
		p.Fatalf("the corpus has %.2000s, want %.2000s", fmt.Sprint(known), fmt.Sprint(p.titles))
	}
}

func TestBurstOfWrites(t *testing.T) {
	p := watchProject(t)
	for _, title := range []string{"Draft", "Final"} {
		for i := range 1000 {
			p.write(fmt.Sprintf("batch-%d/plan-%d.md", i%3, i), title)
		}
	}
	p.remove("batch-1")
	p.awaitAgreement()
}

func TestPlansFolderDeletedAndRecreated(t *testing.T) {
	p := watchProject(t)
	for round := range 6 {
		if p.remove("."); round%2 == 0 {
			p.awaitAgreement() // otherwise both happen before the watcher looks
		}
		p.write("first.md", fmt.Sprint("Round ", round))
		p.write("done/second.md", "Second")
		p.awaitAgreement()
		p.write("done/second.md", "Still watched")
		p.awaitAgreement()
	}
}

func TestPlansFolderSwappedForAnother(t *testing.T) {
	p := watchProject(t)
	p.write("done/second.md", "Second")
	p.awaitAgreement()
	if err := os.Rename(p.plans, p.plans+"-old"); err != nil {
		t.Fatal(err)
	}
	p.write("first.md", "A new first")
	p.write("done/second.md", "A new second")
	p.awaitAgreement()
	p.write("done/second.md", "Still watched")
	p.awaitAgreement()
}
