// Package plantest supplies plans to tests: those in testdata, and random ones.
package plantest

import (
	"cmp"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"planls/corpus/disk"

	"github.com/rogpeppe/go-internal/txtar"
)

// Mark matches either end of a finding's range, as the protocol cases write it.
var Mark = regexp.MustCompile(`«[a-z-]+:|»`)

// moduleRoot is found before any test changes the working directory.
var moduleRoot = func() string {
	dir, _ := os.Getwd()
	for dir != filepath.Dir(dir) && !disk.Exists(filepath.Join(dir, "go.mod")) {
		dir = filepath.Dir(dir)
	}
	return dir
}()

// Archives returns every case in testdata by its path there, without marks.
var Archives = sync.OnceValue(func() map[string]*txtar.Archive {
	testdata := os.DirFS(filepath.Join(moduleRoot, "testdata"))
	archives := map[string]*txtar.Archive{}
	err := fs.WalkDir(testdata, ".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".txtar") {
			return err
		}
		raw, err := fs.ReadFile(testdata, path)
		archives[path] = txtar.Parse(Mark.ReplaceAll(raw, nil))
		return err
	})
	if err != nil {
		panic(err)
	}
	return archives
})

// Markdown returns the text of every Markdown file in the archives.
func Markdown() (texts []string) {
	for _, name := range slices.Sorted(maps.Keys(Archives())) {
		for _, file := range Archives()[name].Files {
			if strings.HasSuffix(file.Name, ".md") {
				texts = append(texts, string(file.Data))
			}
		}
	}
	return texts
}

// Write creates or replaces a file, and the folders above it.
func Write(tb testing.TB, path, text string) {
	tb.Helper()
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
		tb.Fatal(err)
	}
}

// Getenv is the environment of a user who has a home and has set nothing else.
func Getenv(home string) func(string) string {
	return func(name string) string { return map[string]string{"HOME": home, "USERPROFILE": home}[name] }
}

// Alone is a disk with nothing beside the plan.
type Alone struct{}

func (Alone) Text(string) (string, bool)  { return "", false }   //nolint:revive // see plan.Files
func (Alone) Bytes(string) ([]byte, bool) { return nil, false }  //nolint:revive // see plan.Files
func (Alone) Exists(string) bool          { return false }       //nolint:revive // see plan.Files
func (Alone) ModTime(string) time.Time    { return time.Time{} } //nolint:revive // see plan.Files
func (Alone) Names(string) []string       { return nil }         //nolint:revive // see plan.Files
