package transcripts_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"planls/corpus/transcripts"
)

// use is a record of one tool call in a directory, at some minute past nine.
func use(minute int, cwd, tool, key, value string) string {
	return fmt.Sprintf(`{"type":"assistant","slug":"calm-fox","cwd":%q,"timestamp":"2026-08-01T09:%02d:00Z",`+
		`"message":{"content":[{"type":"tool_use","name":%q,"input":{%q:%q}}]}}`+"\n", cwd, minute, tool, key, value)
}

func TestWorkedOn(t *testing.T) {
	s := newScene(t)
	shop := filepath.Join(s.dirs.Home, "shop")
	in := func(name string) string { return filepath.Join(shop, name) }
	writeFile(t, in("handed.md"), "")
	early := prompt("Implement the following plan: x") + use(2, shop, "Write", "file_path", in("twice.md")) + use(3, shop, "Read", "file_path", in("read.md"))
	s.write(early)
	s.scan()
	s.write(early + filler(2) + use(4, shop, "Agent", "prompt", "Do handed.md, not /my secret.md") + filler(2) + use(6, shop, "Edit", "file_path", "twice.md"))
	writeFile(t, filepath.Join(s.dirs.Claude, "p/a/subagents/agent-1.jsonl"), use(5, shop, "Edit", "file_path", in("sub.md")))
	writeFile(t, filepath.Join(s.dirs.Claude, "p/b.jsonl"), use(7, shop, "Edit", "file_path", in("other.md")))

	want := []string{in("twice.md"), in("sub.md"), in("handed.md"), filepath.Join(s.dirs.Home, ".claude/plans/calm-fox.md")}
	for _, given := range [][2]string{{"a", ""}, {"", s.log}, {"a", s.log}} {
		if got := transcripts.WorkedOn(t.Context(), s.dirs, given[0], given[1]); !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", given, got, want)
		}
	}
	s.scan()
	if data, _ := os.ReadFile(s.cacheFile()); bytes.Contains(data, []byte("secret")) {
		t.Errorf("cache holds %q", data)
	}
}

func TestWorkedOnInCursor(t *testing.T) {
	s := newScene(t)
	first, second := filepath.Join(s.dirs.Home, "a.md"), filepath.Join(s.dirs.Home, "b.md")
	writeFile(t, filepath.Join(s.dirs.Cursor, "w/agent-transcripts/c1/c1.jsonl"), use(0, "", "Write", "path", first)+use(0, "", "StrReplace", "path", second))
	if got := transcripts.WorkedOn(t.Context(), s.dirs, "c1", ""); !slices.Equal(got, []string{second, first}) {
		t.Errorf("got %q", got)
	}
}

func TestProjectDirectories(t *testing.T) {
	s := newScene(t)
	shop, notes := filepath.Join(s.dirs.Home, "shop"), filepath.Join(s.dirs.Home, "notes")
	writeFile(t, filepath.Join(shop, ".git/HEAD"), "")
	writeFile(t, filepath.Join(notes, "file"), "")
	for i, cwd := range []string{filepath.Join(shop, "api"), shop, notes, s.dirs.Home, filepath.Join(s.dirs.Home, "gone")} {
		writeFile(t, filepath.Join(s.dirs.Claude, "p", fmt.Sprint(i, ".jsonl")), use(i, cwd, "Bash", "command", "ls"))
	}
	index := s.scan()
	if got := index.Projects(); !slices.Equal(got, []string{notes, shop}) {
		t.Errorf("projects = %q", got)
	}
	if got := index.Claude("calm-fox", filepath.Join(s.dirs.Home, "calm-fox.md")).Dir; got != shop {
		t.Errorf("the plan's directory = %q, want %q", got, shop)
	}
}

func TestLongScanSavesAsItGoes(t *testing.T) {
	s := newScene(t)
	s.write(edit(1, "") + filler(36) + edit(2, ""))
	var midway *transcripts.Index
	index := transcripts.Scan(t.Context(), s.dirs, func(done, total int64) {
		if done < total {
			midway = transcripts.Cached(s.dirs)
		}
	})
	s.expect(midway, edits(1, 1, 1))
	s.expect(index, edits(1, 2, 2))
	if index.Partial() {
		t.Error("a finished scan is partial")
	}
}

func TestSyntheticAnswersLeaveTheContextSize(t *testing.T) {
	s := newScene(t)
	s.write(`{"type":"assistant","message":{"usage":{"input_tokens":160000}}}` + "\n" +
		`{"type":"assistant","message":{"model":"<synthetic>","usage":{"input_tokens":0}}}` + "\n")
	if tokens, known := transcripts.ContextSize(s.log); tokens != 160_000 || !known {
		t.Errorf("got %d, %v", tokens, known)
	}
}

func TestUnsyncedFindsAFolderThatWasCutShort(t *testing.T) {
	s := newScene(t)
	project := "/😀" + strings.Repeat("x", 250)
	folder := filepath.Join(s.dirs.Claude, "---"+strings.Repeat("x", 197)+"-1a2b3c")
	writeFile(t, filepath.Join(folder, "a.jsonl"), use(1, project, "Write", "file_path", "/plan.md")+prompt("later"))
	writeFile(t, filepath.Join(folder, "b.jsonl"), use(2, project, "Bash", "command", "ls"))
	var said []string
	transcripts.Unsynced(s.dirs, project, []string{"/plan.md"}, func(_, text string) { said = append(said, text) })
	if !slices.Equal(said, []string{"later"}) {
		t.Errorf("got %q", said)
	}
}
