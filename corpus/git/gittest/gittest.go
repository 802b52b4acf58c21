// Package gittest builds small repositories for tests.
package gittest

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// A Repo is a repository in a temporary folder.
type Repo struct {
	Root string
	Now  time.Time // the date of the next commit
	t    testing.TB
}

// New makes an empty repository, and hides the user's git configuration from the test.
func New(t testing.TB) *Repo {
	t.Setenv("GIT_CONFIG_GLOBAL", os.DevNull)
	t.Setenv("GIT_CONFIG_NOSYSTEM", "1")
	r := &Repo{Root: t.TempDir(), Now: time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC), t: t}
	r.Git("init", "--initial-branch=main")
	return r
}

// Git runs a command, which must succeed, and returns its trimmed output.
func (r *Repo) Git(args ...string) string {
	r.t.Helper()
	return r.feed("", args...)
}

func (r *Repo) feed(input string, args ...string) string {
	r.t.Helper()
	command := exec.Command("git", append([]string{"-C", r.Root, "-c", "user.name=Test", "-c", "user.email=test@example.com"}, args...)...)
	date := r.Now.Format(time.RFC3339)
	command.Env = append(os.Environ(), "GIT_AUTHOR_DATE="+date, "GIT_COMMITTER_DATE="+date)
	command.Stdin = strings.NewReader(input)
	output, err := command.CombinedOutput()
	if err != nil {
		r.t.Fatalf("git %v: %v\n%s", args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// Write takes pairs of a path and its text.
func (r *Repo) Write(files ...string) {
	r.t.Helper()
	for ; len(files) > 0; files = files[2:] {
		path := filepath.Join(r.Root, files[0])
		if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
			r.t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(files[1]), 0o644); err != nil {
			r.t.Fatal(err)
		}
	}
}

// Commit writes files, commits every change, lets two days pass and returns the hash.
func (r *Repo) Commit(subject string, files ...string) string {
	r.t.Helper()
	r.Write(files...)
	r.Git("add", "--all")
	r.Git("commit", "--allow-empty", "--message", subject)
	r.Now = r.Now.AddDate(0, 0, 2)
	return r.Git("rev-parse", "HEAD")
}

// Grow fills an empty repository with many commits at once, each of which writes one file.
func (r *Repo) Grow(commits int, interval time.Duration, file func(n int) (path, text string)) {
	r.t.Helper()
	var stream strings.Builder
	for n := range commits {
		path, text := file(n)
		fmt.Fprintf(&stream, "commit refs/heads/main\ncommitter Test <test@example.com> %d +0000\ndata 6\nChange\n", r.Now.Unix())
		fmt.Fprintf(&stream, "M 100644 inline %s\ndata %d\n%s\n", path, len(text), text)
		r.Now = r.Now.Add(interval)
	}
	r.feed(stream.String(), "fast-import", "--quiet")
	r.Git("reset", "--hard")
}
