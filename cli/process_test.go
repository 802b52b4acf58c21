//go:build unix

package cli

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"planls/internal/plantest"
)

// A testHome is a scratch home folder in which the program runs as a process of its own.
type testHome struct {
	*testing.T
	dir string
}

func newTestHome(t *testing.T) testHome {
	h := testHome{t, t.TempDir()}
	if err := os.MkdirAll(filepath.Dir(h.path("any")), 0o777); err != nil {
		t.Fatal(err)
	}
	return h
}

func (h testHome) path(id string) string { return filepath.Join(h.dir, ".claude", "plans", id+".md") }

func (h testHome) write(id, text string) { plantest.Write(h.T, h.path(id), text) }

func (h testHome) read(id string) string {
	text, err := os.ReadFile(h.path(id))
	if err != nil {
		h.Fatal(err)
	}
	return string(text)
}

func (h testHome) command(program string, args ...string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(h.Context(), time.Minute) // so that a hang leaves no process behind
	h.Cleanup(cancel)
	command := exec.CommandContext(ctx, program, args...)
	command.Dir, command.Env = h.dir, []string{"HOME=" + h.dir, "PATH=" + os.Getenv("PATH")}
	return command
}

// folderEntries counts the files in the plans folder, temporary ones included.
func (h testHome) folderEntries() int {
	entries, err := os.ReadDir(filepath.Dir(h.path("any")))
	if err != nil {
		h.Fatal(err)
	}
	return len(entries)
}

func TestConcurrentSetsLoseNoTag(t *testing.T) {
	h := newTestHome(t)
	h.write("busy", "# Busy\n")
	tags := make([]string, 50)
	var writers sync.WaitGroup
	for i := range tags {
		tags[i] = fmt.Sprintf("t%02d", i)
		writers.Go(func() {
			if out, err := h.command("planls", "set", "busy", "--add-tag", tags[i]).CombinedOutput(); err != nil {
				t.Errorf("%v: %s", err, out)
			}
		})
	}
	writers.Wait()
	if got, want := h.read("busy"), "---\npentimento:\n  tags: ["+strings.Join(tags, ", ")+"]\n---\n# Busy\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

var largePlan = "# Large\n\n" + strings.Repeat(strings.Repeat("word ", 200)+"\n", 1500)

// A limit on the size of files fails a write partway, as a full disk does.
func TestWriteWithoutRoomKeepsTheOldFiles(t *testing.T) {
	h := newTestHome(t)
	h.write("large", largePlan)
	h.write("small", "# Small\n")
	out, err := h.command("sh", "-c", "ulimit -f 100 && exec planls set small large --intent active").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "large.md: file too large") {
		t.Errorf("got %v: %s", err, out)
	}
	if h.read("large") != largePlan || h.read("small") != "# Small\n" || h.folderEntries() != 2 {
		t.Error("the folder is not as it was")
	}
}

func TestKilledWriteLeavesOldOrNew(t *testing.T) {
	h := newTestHome(t)
	edited := "---\npentimento:\n  intent: active\n---\n" + largePlan
	for range 10 {
		h.write("large", largePlan)
		before := h.folderEntries()
		command := h.command("planls", "set", "large", "--intent", "active")
		if err := command.Start(); err != nil {
			t.Fatal(err)
		}
		ended := make(chan error, 1)
		go func() { ended <- command.Wait() }()
		for len(ended) == 0 && h.folderEntries() == before {
			continue // until the temporary file appears
		}
		_ = command.Process.Kill() // it may have won the race
		<-ended
		if got := h.read("large"); got != largePlan && got != edited {
			t.Fatalf("the plan is neither old nor new: %d bytes", len(got))
		}
	}
	// Neither the lock nor a temporary file is left in the way.
	if out, err := h.command("planls", "set", "large", "--intent", "active").CombinedOutput(); err != nil || h.read("large") != edited {
		t.Errorf("got %v: %s", err, out)
	}
}

// The output of a long chain grows with its length, not with the square of it.
func TestTreeOfALongChain(t *testing.T) {
	const length = 1000
	h := newTestHome(t)
	for i := range length {
		h.write(fmt.Sprint("step-", i), fmt.Sprintf("# Step\n\nParent: step-%d.md\n", i-1))
	}
	for format, last := range map[string]string{"table": "(depth 999)", "json": `"parent":"step-998"`} {
		out, err := h.command("planls", "tree", "--format", format).Output()
		if err != nil || !strings.Contains(string(out), last) || len(out) > 1000*length {
			t.Errorf("%s: %v, %d bytes", format, err, len(out))
		}
	}
}

func TestClosedOutputEndsInSilence(t *testing.T) {
	h := newTestHome(t)
	h.write("large", largePlan)
	out, _ := h.command("sh", "-c", `{ planls show large; echo "status $?" >&2; } | true`).CombinedOutput()
	if string(out) != "status 141\n" {
		t.Errorf("got %q", out)
	}
}

func TestCorruptCacheIsRebuilt(t *testing.T) {
	h := newTestHome(t)
	h.write("worked", "# Worked\n")
	transcript := filepath.Join(h.dir, ".claude", "projects", "any", "editor.jsonl")
	record := `{"type":"assistant","timestamp":"2026-03-01T09:00:00Z","message":{"content":[` +
		`{"type":"tool_use","name":"Edit","input":{"file_path":"~/.claude/plans/worked.md"}}]}}` + "\n"
	plantest.Write(t, transcript, record)
	cacheAfterHistory := func() (path string, content []byte) {
		out, err := h.command("planls", "history", "worked", "--format", "tsv").CombinedOutput()
		if want := "when\twhat\tsession\ttouches\tsession_id\n2026-03-01T09:00:00Z\tworked\teditor\t1\teditor\n"; err != nil || string(out) != want {
			t.Fatalf("got %v: %s", err, out)
		}
		paths, _ := filepath.Glob(filepath.Join(h.dir, ".cache", "planls", "transcripts*"))
		if len(paths) != 1 {
			t.Fatalf("caches: %q", paths)
		}
		if content, err = os.ReadFile(paths[0]); err != nil {
			t.Fatal(err)
		}
		return paths[0], content
	}
	path, sound := cacheAfterHistory()
	altered := bytes.ReplaceAll(sound, []byte("editor"), []byte("editos"))
	for _, corrupt := range [][]byte{{}, []byte("nonsense"), sound[:len(sound)/2], altered} {
		if err := os.WriteFile(path, corrupt, 0o600); err != nil {
			t.Fatal(err)
		}
		if _, rebuilt := cacheAfterHistory(); bytes.Equal(rebuilt, corrupt) {
			t.Errorf("the cache is still %q", corrupt)
		}
	}
}

// Set reads only the plans that it needs, so it meets this loop before the graph is complete.
func TestParentBelowALongLoop(t *testing.T) {
	const length = 200
	h := newTestHome(t)
	for i := range length {
		h.write(fmt.Sprint("ring-", i), fmt.Sprintf("---\npentimento:\n  parent: ring-%d\n---\n", (i+1)%length))
	}
	h.write("spur", "---\npentimento:\n  parent: ring-0\n---\n")
	h.write("outside", "# Outside\n")
	h.write("unrelated", "# Unrelated\n")
	out, err := h.command("planls", "set", "outside", "--parent", "spur").CombinedOutput()
	if err != nil || string(out) != "parent: set to 'spur'\n" {
		t.Errorf("got %v: %s", err, out)
	}
}

func TestWarningFollowsWhatItIsAbout(t *testing.T) {
	h := newTestHome(t)
	h.write("rate-limits", "# Limits\n")
	h.write("other", "# Other\n\nInstall the `rate-limits` package.\n")
	out, _ := h.command("planls", "rename", "rate-limits", "quotas").CombinedOutput()
	if !strings.HasPrefix(string(out), "renamed ") || !strings.Contains(string(out), "\nplanls: left unchanged") {
		t.Errorf("got %q", out)
	}
}

func TestLedgerPastTheLimitIsRefused(t *testing.T) {
	h := newTestHome(t)
	ledger := filepath.Join(h.dir, "ledger-main.jsonl")
	plantest.Write(t, filepath.Join(h.dir, "task_plan.md"), "# Plan\n### Phase 1: Read\n- **Status:** pending\n")
	plantest.Write(t, ledger, "")
	if err := os.Truncate(ledger, 33<<20); err != nil {
		t.Fatal(err)
	}
	for _, args := range [][]string{{"ledger", "summary"}, {"ledger", "add", "note", "hello"}} {
		out, err := h.command("planls", args...).CombinedOutput()
		if err == nil || !strings.Contains(string(out), "ledger-main.jsonl: it is past the size limit of 32 MiB") {
			t.Errorf("%q gave %q, %v", args, out, err)
		}
	}
	if out, _ := h.command("planls", "check").CombinedOutput(); strings.Contains(string(out), "is empty") {
		t.Errorf("check gave %q", out)
	}
}
