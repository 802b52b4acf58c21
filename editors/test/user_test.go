package test

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// A user has an empty home and a copy of the demo. Nothing of the caller's environment reaches
// their commands, and their PATH holds only the system's basic tools and what they are given.
type user struct {
	t               *testing.T
	home, demo, bin string
	tmp             string
}

var basicTools = []string{
	"awk", "bash", "cat", "chmod", "cp", "dirname", "basename", "env", "find", "grep", "ln", "mkdir",
	"mktemp", "mv", "ps", "readlink", "rm", "sed", "sh", "uname",
}

func newUser(t *testing.T) *user {
	t.Helper()
	need(t, "sh")
	// A folder named after the test would be too long a path for the editors' sockets.
	top, err := os.MkdirTemp("", "planls")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(top) }) // an editor that is still closing may write there
	top, err = filepath.EvalSymlinks(top)
	must(t, err)
	u := &user{t, filepath.Join(top, "home"), filepath.Join(top, "ferry"), filepath.Join(top, "bin"), filepath.Join(top, "tmp")}
	for _, folder := range []string{u.home, u.bin, u.tmp} {
		must(t, os.Mkdir(folder, 0o755))
	}
	must(t, os.CopyFS(u.demo, os.DirFS(filepath.Join(checkout, "testdata", "demo"))))
	for _, name := range basicTools {
		if path, err := exec.LookPath(name); err == nil {
			u.give(name, path)
		}
	}
	return u
}

// give puts a program on the PATH. It is not a link, since some programs find their files by $0.
func (u *user) give(name, path string) {
	u.t.Helper()
	must(u.t, os.WriteFile(filepath.Join(u.bin, name), []byte("#!/bin/sh\nexec '"+path+"' \"$@\"\n"), 0o755))
}

// command prepares a program to run in the demo.
func (u *user) command(path string, args ...string) *exec.Cmd {
	command := exec.CommandContext(u.t.Context(), path, args...)
	command.Dir = u.demo
	command.Env = []string{"HOME=" + u.home, "PATH=" + u.bin, "TMPDIR=" + u.tmp, "LANG=C.UTF-8", "SHELL=/bin/sh", "EXTENSIONS_GALLERY={}"}
	return command
}

// script prepares one of the repository's scripts.
func (u *user) script(name string, args ...string) *exec.Cmd {
	command := u.command(filepath.Join(checkout, "scripts", name), args...)
	command.Dir = checkout
	return command
}

func (u *user) write(path, text string) {
	u.t.Helper()
	must(u.t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(u.t, os.WriteFile(path, []byte(text), 0o644))
}

func (u *user) read(path string) string {
	u.t.Helper()
	text, err := os.ReadFile(path)
	must(u.t, err)
	return string(text)
}
