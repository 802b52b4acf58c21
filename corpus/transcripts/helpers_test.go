package transcripts_test

import (
	"os"
	"path/filepath"
	"testing"

	"planls/corpus/transcripts"
)

func dirsIn(home string) transcripts.Dirs {
	return transcripts.Dirs{
		Home:        home,
		Claude:      filepath.Join(home, ".claude", "projects"),
		Cursor:      filepath.Join(home, ".cursor", "projects"),
		Antigravity: []string{filepath.Join(home, "brain")},
		Cache:       filepath.Join(home, ".cache", "planls"),
	}
}

func must(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}

func writeFile(tb testing.TB, path, text string) {
	tb.Helper()
	must(tb, os.MkdirAll(filepath.Dir(path), 0o700))
	must(tb, os.WriteFile(path, []byte(text), 0o600))
}
