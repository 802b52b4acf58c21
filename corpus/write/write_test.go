package write

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"planls/codeactions"
	"planls/internal/plantest"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func allowAll(string, bool) error { return nil }

// edited makes a file, and returns a change to its text.
func edited(tb testing.TB, dir, name string) *codeactions.FileChange {
	file := &codeactions.FileChange{Path: filepath.Join(dir, name), Before: "old " + name, After: "new " + name, Bookkeeping: true}
	plantest.Write(tb, file.Path, file.Before)
	return file
}

// everyKind returns a change that edits, renames, moves, removes and creates.
func everyKind(t *testing.T, dir string) codeactions.Change {
	renamed, moved, removed := edited(t, dir, "renamed"), edited(t, dir, "moved"), edited(t, dir, "removed")
	renamed.MoveTo, moved.MoveTo, removed.Removed = filepath.Join(dir, "name"), filepath.Join(dir, "a", "b", "moved"), true
	created := &codeactions.FileChange{Path: filepath.Join(dir, "a", "c", "created"), After: "new", Created: true}
	return codeactions.Change{edited(t, dir, "edited"), renamed, moved, removed, created}
}

// contents gives the text of each file below a folder, and "" for each folder.
func contents(t *testing.T, dir string) map[string]string {
	found := map[string]string{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		text, _ := os.ReadFile(filepath.Join(dir, name))
		found[name] = string(text)
		return err
	}))
	delete(found, ".")
	return found
}

func wantContents(t *testing.T, dir string, want map[string]string) {
	t.Helper()
	if got := contents(t, dir); !maps.Equal(got, want) {
		t.Errorf("the folder holds %.80q, want %.80q", got, want)
	}
}

func wantRefusal(t *testing.T, dir string, change codeactions.Change, cause string) {
	t.Helper()
	before := contents(t, dir)
	for _, try := range []func(codeactions.Change, Guard) error{Rehearse, Apply} {
		if err := try(change, allowAll); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
		wantContents(t, dir, before)
	}
}

func TestRehearseThenApply(t *testing.T) {
	dir := t.TempDir()
	change, before := everyKind(t, dir), contents(t, dir)
	must(t, Rehearse(change, allowAll))
	wantContents(t, dir, before)
	must(t, Apply(change, allowAll))
	wantContents(t, dir, map[string]string{
		"edited": "new edited", "name": "new renamed", "a": "", "a/b": "", "a/b/moved": "new moved", "a/c": "", "a/c/created": "new",
	})
}

func TestEachFailingRenameIsRolledBack(t *testing.T) {
	original, failure := rename, errors.New("no luck")
	defer func() { rename = original }()
	for failing := range 7 {
		dir, calls := t.TempDir(), 0
		rename = func(from, to string) error {
			if calls++; calls-1 == failing {
				return failure
			}
			return original(from, to)
		}
		change, before := everyKind(t, dir), contents(t, dir)
		written := timeOf(t, change[0].Path)
		if err := Apply(change, allowAll); !errors.Is(err, failure) {
			t.Fatalf("rename %d: got %v", failing, err)
		}
		wantContents(t, dir, before)
		if !timeOf(t, change[0].Path).Equal(written) {
			t.Errorf("rename %d: the file's time was not restored", failing)
		}
	}
}

func TestRefusals(t *testing.T) {
	for cause, spoil := range map[string]func(codeactions.Change) error{
		"changed by something else": func(c codeactions.Change) error { return os.WriteFile(c[3].Path, nil, 0o666) },
		"read-only":                 func(c codeactions.Change) error { return os.Chmod(c[0].Path, 0o444) },
		"name already exists":       func(c codeactions.Change) error { return os.WriteFile(c[1].MoveTo, nil, 0o666) },
		"2 hard links":              func(c codeactions.Change) error { return os.Link(c[0].Path, c[0].Path+"-too") },
		"NUL bytes": func(c codeactions.Change) error {
			c[0].Before = "#\x00\n\x00"
			return os.WriteFile(c[0].Path, []byte(c[0].Before), 0o666)
		},
	} {
		t.Run(cause, func(t *testing.T) {
			dir := t.TempDir()
			change := everyKind(t, dir)
			must(t, spoil(change))
			wantRefusal(t, dir, change, cause)
		})
	}
}

func TestPlainRenameKeepsHardLinks(t *testing.T) {
	dir := t.TempDir()
	file := edited(t, dir, "a")
	file.After, file.MoveTo = file.Before, filepath.Join(dir, "b")
	must(t, os.Link(file.Path, filepath.Join(dir, "twin")))
	must(t, Apply(codeactions.Change{file}, allowAll))
	must(t, os.WriteFile(file.MoveTo, []byte("shared"), 0o666))
	wantContents(t, dir, map[string]string{"b": "shared", "twin": "shared"})
}

func TestGuardIsAskedAboutEveryPath(t *testing.T) {
	dir, refusal := t.TempDir(), errors.New("not there")
	change, before := everyKind(t, dir), contents(t, dir)
	var asked []string
	err := Apply(change, func(path string, removed bool) error {
		if asked = append(asked, fmt.Sprint(filepath.Base(path), " ", removed)); filepath.Base(path) == "created" {
			return refusal
		}
		return nil
	})
	want := []string{"edited false", "renamed false", "name false", "moved false", "moved false", "removed true", "created false"}
	if !errors.Is(err, refusal) || !slices.Equal(asked, want) {
		t.Errorf("got %v after asking about %q", err, asked)
	}
	wantContents(t, dir, before)
}

func TestRetryOutlastsABusyFile(t *testing.T) {
	busy := errors.New("busy")
	answers := []error{busy, busy, fs.ErrNotExist, nil}
	err := retry(func() (err error) {
		err, answers = answers[0], answers[1:]
		return err
	}, func(err error) bool { return errors.Is(err, busy) })
	if !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want the first lasting error", err)
	}
}

func BenchmarkApply(b *testing.B) {
	for _, files := range []int{1, 400, 4000} {
		b.Run(fmt.Sprint(files), func(b *testing.B) {
			dir := b.TempDir()
			var change codeactions.Change
			for i := range files {
				change = append(change, edited(b, dir, fmt.Sprint(i)))
			}
			for b.Loop() {
				must(b, Apply(change, allowAll))
				for _, file := range change {
					file.Before, file.After = file.After, file.Before
				}
			}
		})
	}
}
