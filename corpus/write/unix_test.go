//go:build linux || darwin

package write

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"planls/codeactions"
)

func TestModeOwnerAndAttributesAreKept(t *testing.T) {
	file := edited(t, t.TempDir(), "a")
	if err := unix.Setxattr(file.Path, "user.tag", []byte("red"), 0); err != nil {
		t.Skip("this file system has no extended attributes:", err)
	}
	_ = os.Chown(file.Path, 1234, 5678) // only root may
	must(t, os.Chmod(file.Path, 0o662))
	describe := func() string {
		var stat unix.Stat_t
		must(t, unix.Stat(file.Path, &stat))
		tag, err := sized(func(into []byte) (int, error) { return unix.Getxattr(file.Path, "user.tag", into) })
		return fmt.Sprint(stat.Mode, stat.Uid, stat.Gid, string(tag), err)
	}
	before := describe()
	must(t, Apply(codeactions.Change{file}, allowAll))
	if after := describe(); after != before {
		t.Errorf("%s became %s", before, after)
	}
}

func TestALinkAndItsTarget(t *testing.T) {
	dir := t.TempDir()
	target := edited(t, dir, "target")
	link := &codeactions.FileChange{Path: filepath.Join(dir, "link"), Before: target.Before, After: "other"}
	must(t, os.Symlink("target", link.Path))
	wantRefusal(t, dir, codeactions.Change{target, link}, "would both be written")
	link.MoveTo = target.Path
	wantRefusal(t, dir, codeactions.Change{link}, "already exists")
}

// TestSignals runs itself in a process that is signalled while it flushes, or between two renames.
func TestSignals(t *testing.T) {
	if dir := os.Getenv("SIGNALLED_DIR"); dir != "" {
		applySignalled(t, dir)
	}
	// Catching them here undoes any nohup or & for the child, which would inherit ignored signals.
	caught := make(chan os.Signal, 1)
	signal.Notify(caught, syscall.SIGINT, syscall.SIGHUP)
	defer signal.Stop(caught)
	for _, sig := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		for phase, text := range map[string]string{"staging": "old ", "renaming": "new "} {
			dir, want := t.TempDir(), map[string]string{}
			for i := range 40 {
				want[strconv.Itoa(i)] = text + strconv.Itoa(i)
			}
			child := exec.Command(os.Args[0], "-test.run=^TestSignals$")
			child.Env = append(os.Environ(), "SIGNALLED_DIR="+dir, "SIGNALLED_IN="+phase, fmt.Sprintf("SIGNAL=%d", sig))
			out, err := child.CombinedOutput()
			if child.ProcessState.Sys().(syscall.WaitStatus).Signal() != sig {
				t.Errorf("%v while %s: the process ended with %v\n%s", sig, phase, err, out)
			}
			wantContents(t, dir, want)
		}
	}
}

func applySignalled(t *testing.T, dir string) {
	var change codeactions.Change
	for i := range 40 {
		change = append(change, edited(t, dir, strconv.Itoa(i)))
	}
	number, _ := strconv.Atoi(os.Getenv("SIGNAL"))
	send := func() { must(t, syscall.Kill(os.Getpid(), syscall.Signal(number))) }
	if os.Getenv("SIGNALLED_IN") == "staging" {
		t.Fatal("survived:", withStaged(change, allowAll, func(ctx context.Context, files []*staged) error {
			send()
			<-ctx.Done()
			return finish(ctx, files)
		}))
	}
	original := rename
	rename = func(from, to string) error {
		if filepath.Base(to) == "20" {
			send()
			time.Sleep(50 * time.Millisecond)
		}
		return original(from, to)
	}
	t.Fatal("survived:", Apply(change, allowAll))
}
