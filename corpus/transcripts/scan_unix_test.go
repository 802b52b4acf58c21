//go:build unix

package transcripts_test

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"planls/corpus/transcripts"
)

func TestPipesAndLinks(t *testing.T) {
	s := newScene(t)
	s.write(edit(1, ""))
	pipe := filepath.Join(s.dirs.Claude, "p", "pipe.jsonl")
	must(t, syscall.Mkfifo(pipe, 0o600))
	elsewhere := t.TempDir()
	writeFile(t, filepath.Join(elsewhere, "b.jsonl"), edit(2, ""))
	must(t, os.Symlink(elsewhere, filepath.Join(elsewhere, "loop")))
	for link, target := range map[string]string{"alias": "p", "up": "..", "self": "self", "p/c.jsonl": "a.jsonl", "moved": elsewhere} {
		must(t, os.Symlink(target, filepath.Join(s.dirs.Claude, link)))
	}
	s.expect(s.scan(), edits(1, 2, 2))
	s.expect(transcripts.Cached(s.dirs, pipe), edits(1, 2, 2))
}

func TestCacheIsPrivate(t *testing.T) {
	s := newScene(t)
	s.write(edit(1, ""))
	s.scan()
	for path, want := range map[string]os.FileMode{s.dirs.Cache: 0o700, s.cacheFile(): 0o600} {
		info, err := os.Stat(path)
		must(t, err)
		if got := info.Mode().Perm(); got != want {
			t.Errorf("%s has mode %v, want %v", path, got, want)
		}
	}
}
