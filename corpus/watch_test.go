package corpus

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/fsnotify/fsnotify"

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

func watchProject(t *testing.T, open func() (notifier, error)) *watchedProject {
	t.Parallel()
	home, root := t.TempDir(), t.TempDir()
	p := &watchedProject{T: t, plans: filepath.Join(root, "plans"), titles: map[string]string{}}
	p.write("first.md", "First")
	p.live = newLive(t.Context(), scratchEnv(home), unobserved{}, open)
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
	err := p.live.Await(ctx, func() bool {
		clear(known)
		for _, n := range p.live.graph.Files() {
			known[n.Path] = n.Title
		}
		return p.live.graph.Complete() && maps.Equal(known, p.titles)
	})
	if err != nil {
		p.Fatalf("the corpus has %.2000s, want %.2000s", fmt.Sprint(known), fmt.Sprint(p.titles))
	}
}

func TestBurstOfWrites(t *testing.T) {
	p := watchProject(t, newNotifier)
	for _, title := range []string{"Draft", "Final"} {
		for i := range 1000 {
			p.write(fmt.Sprintf("batch-%d/plan-%d.md", i%3, i), title)
		}
	}
	p.remove("batch-1")
	p.awaitAgreement()
}

func TestPlansFolderDeletedAndRecreated(t *testing.T) {
	p := watchProject(t, newNotifier)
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
	p := watchProject(t, newNotifier)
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

func TestPollingWhenTheSystemRefuses(t *testing.T) {
	for name, open := range map[string]func() (notifier, error){
		"a watcher": func() (notifier, error) { return notifier{}, syscall.EMFILE },
		"a folder": func() (notifier, error) {
			n, err := newNotifier()
			n.add = func(string) error { return syscall.ENOSPC }
			return n, err
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := watchProject(t, open)
			p.write("first.md", "Changed")
			p.write("done/second.md", "Second")
			p.awaitAgreement()
			p.remove("first.md")
			p.awaitAgreement()
		})
	}
}

func TestLostEvents(t *testing.T) {
	lost := make(chan error)
	p := watchProject(t, func() (notifier, error) {
		return notifier{add: func(string) error { return nil }, close: func() error { return nil }, errors: lost}, nil
	})
	p.write("first.md", "Changed")
	p.write("second.md", "Second")
	lost <- fsnotify.ErrEventOverflow
	p.awaitAgreement()
}
