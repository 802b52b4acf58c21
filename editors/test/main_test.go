// Package test runs planls in real editors, and the scripts that put it there. A test skips when
// its editor is absent, unless PLANLS_REQUIRE_EDITORS=1 makes that a failure.
package test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"
)

// patience is long because the machine may be slow and busy. Only a failing test uses it up.
const patience = time.Minute

var (
	checkout string // the top of the repository
	built    string // a folder for what the tests share
)

func TestMain(m *testing.M) {
	var err error
	if checkout, err = filepath.Abs("../.."); err == nil {
		built, err = os.MkdirTemp("", "planls-built")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(built) //nolint:errcheck // it is temporary
	m.Run()
}

func absent(t *testing.T, what string) {
	t.Helper()
	if os.Getenv("PLANLS_REQUIRE_EDITORS") == "1" {
		t.Fatalf("%s is not installed, and PLANLS_REQUIRE_EDITORS=1 forbids a skip", what)
	}
	t.Skipf("%s is not installed", what)
}

// need returns the path of the first of these programs that is installed.
func need(t *testing.T, names ...string) string {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("the editor tests need a POSIX shell")
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	absent(t, names[0])
	return ""
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// output runs a command that must succeed.
func output(t *testing.T, command *exec.Cmd) string {
	t.Helper()
	said, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", command, err, said)
	}
	return string(said)
}

// script prepares one of the repository's scripts, with the caller's home for the sake of its build caches.
func script(name string, args ...string) *exec.Cmd {
	command := exec.Command(filepath.Join(checkout, "scripts", name), args...)
	command.Dir = checkout
	command.Env = append(os.Environ(), "VERSION=")
	return command
}

var build = sync.OnceValues(func() ([]byte, error) {
	return script("build", filepath.Join(built, "planls")).CombinedOutput()
})

// binary is planls, built once as a release is.
func binary(t *testing.T) string {
	t.Helper()
	need(t, "sh")
	if said, err := build(); err != nil {
		t.Fatalf("building planls: %v\n%s", err, said)
	}
	return filepath.Join(built, "planls")
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is missing from:\n%s", part, text)
		}
	}
}
