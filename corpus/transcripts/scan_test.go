package transcripts_test

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"planls/corpus/transcripts"
)

// A scene is a home with one transcript, which is about the plan calm-fox.
type scene struct {
	*testing.T
	dirs   transcripts.Dirs
	log    string
	writes int64
}

func newScene(t *testing.T) *scene {
	dirs := dirsIn(t.TempDir())
	return &scene{T: t, dirs: dirs, log: filepath.Join(dirs.Claude, "p", "a.jsonl")}
}

// write replaces the transcript, with a new time even where the clock is coarse.
func (s *scene) write(text string) {
	writeFile(s, s.log, text)
	s.writes++
	must(s, os.Chtimes(s.log, time.Time{}, time.Unix(1e9+s.writes, 0)))
}

func (s *scene) scan() *transcripts.Index { return transcripts.Scan(s.Context(), s.dirs, nil) }

func (s *scene) expect(index *transcripts.Index, want string) {
	s.Helper()
	if got := describe(ask(index, s.dirs.Home, []string{"claude", ".claude/plans/calm-fox.md"})); got != want {
		s.Errorf("got:\n%swant:\n%s", got, want)
	}
}

func (s *scene) cacheFile() string {
	s.Helper()
	files, err := filepath.Glob(filepath.Join(s.dirs.Cache, "*"))
	if err != nil || len(files) != 1 {
		s.Fatalf("cache holds %q, %v; want one file", files, err)
	}
	return files[0]
}

// edit is a record of an edit to the plan at some minute past nine.
func edit(minute int, content string) string {
	return fmt.Sprintf(`{"message":{"content":[{"type":"tool_use","name":"Edit","input":{"new_string":"%s",`+
		`"file_path":"~/.claude/plans/calm-fox.md"}}]},"slug":"calm-fox","timestamp":"2026-08-01T09:%02d:00Z"}`+"\n", content, minute)
}

// edits describes a session made of such records.
func edits(first, last, count int) string {
	return fmt.Sprintf("span 09:%02d 09:%02d\n09:%02[1]d authored calm-fox %[3]d\n", first, last, count)
}

func prompt(text string) string {
	return `{"type":"user","slug":"calm-fox","timestamp":"2026-08-01T09:01:00Z","message":{"content":"` + text + `"}}` + "\n"
}

// filler is so many megabytes of records that say nothing.
func filler(megabytes int) string {
	return strings.Repeat(`{"data":"`+strings.Repeat("x", 1012)+`"}`+"\n", megabytes<<10)
}

func TestChangingFile(t *testing.T) {
	one, two, three := edit(1, ""), edit(2, ""), edit(3, "")
	huge := edit(2, strings.Repeat(`\"\\\u00e9é`, 300_000))
	tests := []struct{ name, before, wantBefore, after, wantAfter string }{
		{"appended", one, edits(1, 1, 1), one + two, edits(1, 2, 2)},
		{"half-written line", one + two[:len(two)-2], edits(1, 1, 1), one + two, edits(1, 2, 2)},
		{"no final newline", one[:len(one)-1], edits(1, 1, 1), one + two, edits(1, 2, 2)},
		{"truncated", one + two, edits(1, 2, 2), one, edits(1, 1, 1)},
		{"emptied", one, edits(1, 1, 1), "", ""},
		{"rewritten to the same size", one, edits(1, 1, 1), two, edits(2, 2, 1)},
		{"rewritten longer", one, edits(1, 1, 1), two + three, edits(2, 3, 2)},
		{"rewritten after the same start", filler(1) + one, edits(1, 1, 1), filler(1) + two + three, edits(2, 3, 2)},
		{"BOM and CRLF", "\ufeff" + one[:len(one)-1] + "\r", edits(1, 1, 1), "\ufeff" + strings.ReplaceAll(one+two, "\n", "\r\n"), edits(1, 2, 2)},
		{"huge line", one + huge[:len(huge)/2], edits(1, 1, 1), one + huge + three, edits(1, 3, 3)},
		{"deep nesting", one, edits(1, 1, 1), one + `{"a":` + strings.Repeat("[", 2e6) + "\n" + two, edits(1, 2, 2)},
		{"huge line of short values", one, edits(1, 1, 1), one + `{"a":[` + strings.Repeat("1,", 2e6) + "1]}\n" + two, edits(1, 2, 2)},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			s := newScene(t)
			s.write(test.before)
			s.expect(s.scan(), test.wantBefore)
			s.write(test.after)
			s.expect(s.scan(), test.wantAfter)
			s.expect(transcripts.Cached(s.dirs), test.wantAfter)
		})
	}
}

func TestHugeLineTakesLittleMemory(t *testing.T) {
	s := newScene(t)
	s.write(edit(1, strings.Repeat("x", 30<<20)))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	s.expect(s.scan(), edits(1, 1, 1))
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; used > 3<<20 {
		t.Errorf("allocated %d bytes", used)
	}
}

func TestOnlyAppendedBytesAreRead(t *testing.T) {
	s := newScene(t)
	s.write(filler(1))
	s.scan()
	s.write(filler(1) + edit(1, ""))
	var reports [][2]int64
	for range 2 {
		transcripts.Scan(t.Context(), s.dirs, func(done, total int64) { reports = append(reports, [2]int64{done, total}) })
	}
	if n := int64(len(edit(1, ""))); !slices.Equal(reports, [][2]int64{{0, n}, {n, n}}) {
		t.Errorf("progress = %v, want 0 and then all of %d bytes", reports, n)
	}
}

func TestCancelledScanKeepsWhatItRead(t *testing.T) {
	s := newScene(t)
	s.write(edit(1, "") + filler(3) + edit(2, ""))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	index := transcripts.Scan(ctx, s.dirs, func(done, _ int64) {
		if done > 0 {
			cancel()
		}
	})
	s.expect(index, edits(1, 1, 1))
	if !index.Partial() {
		t.Error("the index does not say that it is partial")
	}
	s.expect(transcripts.Cached(s.dirs), edits(1, 1, 1))
	s.expect(s.scan(), edits(1, 2, 2))
}

func TestCachedReadsOnlyNamedFiles(t *testing.T) {
	s := newScene(t)
	s.write(edit(1, ""))
	s.scan()
	s.write(edit(1, "") + edit(2, ""))
	s.expect(transcripts.Cached(s.dirs, s.log, s.log, "", s.dirs.Home), edits(1, 2, 2))
	s.expect(transcripts.Cached(s.dirs), edits(1, 1, 1))
}

func TestCachedSkipsTheMiddleOfALongBacklog(t *testing.T) {
	s := newScene(t)
	middle := filler(2) + edit(2, "") + filler(2)
	s.write(prompt("red-owl.md") + middle + edit(3, ""))
	s.expect(transcripts.Cached(s.dirs, s.log), "span 09:01 09:03\nprompt red-owl.md\n09:03 authored calm-fox 1\n")
	s.write(middle + prompt("red-owl.md"))
	s.expect(transcripts.Cached(s.dirs, s.log), "span 09:01 09:01\n")
}

func TestDamagedCacheIsRebuilt(t *testing.T) {
	for name, damage := range map[string]func([]byte) []byte{
		"empty":         func([]byte) []byte { return nil },
		"cut short":     func(data []byte) []byte { return data[:len(data)/2] },
		"altered":       func(data []byte) []byte { return bytes.ReplaceAll(data, []byte("fox"), []byte("cat")) },
		"other version": func(data []byte) []byte { data[3]++; return data },
	} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			s.write(edit(1, ""))
			s.scan()
			data, err := os.ReadFile(s.cacheFile())
			must(t, err)
			writeFile(t, s.cacheFile(), string(damage(data)))
			s.expect(transcripts.Cached(s.dirs), "")
			s.expect(s.scan(), edits(1, 1, 1))
			s.expect(transcripts.Cached(s.dirs), edits(1, 1, 1))
		})
	}
}

func TestCacheHoldsNoConversation(t *testing.T) {
	s := newScene(t)
	s.write(prompt("my secret-word") + edit(1, "secret"))
	s.scan()
	data, err := os.ReadFile(s.cacheFile())
	must(t, err)
	if bytes.Contains(data, []byte("secret")) {
		t.Errorf("cache holds %q", data)
	}
}

func TestCacheIsWrittenOnlyWhenNeeded(t *testing.T) {
	s := newScene(t)
	s.scan()
	if _, err := os.Stat(s.dirs.Cache); err == nil {
		t.Error("a cache was made for no transcripts")
	}

	s.write(edit(1, "") + `{"half`)
	s.scan()
	old := time.Unix(1e9, 0)
	must(t, os.Chtimes(s.cacheFile(), old, old))
	s.scan()
	if info, err := os.Stat(s.cacheFile()); err != nil || !info.ModTime().Equal(old) {
		t.Error("the cache was rewritten though nothing changed")
	}

	must(t, os.Remove(s.log))
	s.expect(s.scan(), "")
	s.expect(transcripts.Cached(s.dirs), "")
}

func TestScanNeedsNoCache(t *testing.T) {
	s := newScene(t)
	s.write(edit(1, ""))
	for _, s.dirs.Cache = range []string{"", filepath.Join(s.log, "below-a-file")} {
		s.expect(s.scan(), edits(1, 1, 1))
	}
}

func TestConcurrentScans(t *testing.T) {
	s := newScene(t)
	s.write(edit(1, ""))
	var scans sync.WaitGroup
	for range 8 {
		scans.Go(func() { s.expect(s.scan(), edits(1, 1, 1)) })
	}
	scans.Wait()
	s.cacheFile()
	s.expect(transcripts.Cached(s.dirs), edits(1, 1, 1))
}
