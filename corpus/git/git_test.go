package git_test

import (
	"crypto/sha1"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"planls/corpus/git"
	"planls/corpus/git/gittest"
)

func TestConfiguredProgramsNeverRun(t *testing.T) {
	r := gittest.New(t)
	head := r.Commit("Start", "a.txt", "one\n", ".gitattributes", "*.txt filter=a=b diff=x\n")
	r.Write("a.txt", "two\n") // of the same size, so git must read it
	marker := filepath.Join(t.TempDir(), "ran")
	for _, key := range []string{"filter.a=b.clean", "diff.x.textconv", "diff.x.command", "diff.external", "core.fsmonitor", "core.pager"} {
		r.Git("config", key, "echo >'"+filepath.ToSlash(marker)+"'; cat")
	}
	r.Git("config", "filter.a=b.required", "true")
	for _, args := range [][]string{
		{"status", "--porcelain"}, {"ls-files", "-m"}, {"blame", "--", "a.txt"}, {"grep", "two"}, {"diff-tree", "--root", "-p", head},
	} {
		if output, err := git.Output(t.Context(), r.Root, args[0], args[1:]...); err != nil || len(output) == 0 {
			t.Errorf("git %v gave %q, %v", args, output, err)
		}
		if os.Remove(marker) == nil {
			t.Errorf("git %v ran a configured program", args)
		}
	}
	r.Git("-c", "core.fsmonitor=", "status")
	if os.Remove(marker) != nil {
		t.Error("plain git ran nothing either, so the test shows nothing")
	}
}

func TestStaysInItsRepository(t *testing.T) {
	r, other := gittest.New(t), gittest.New(t)
	head := r.Commit("Start", "sub/a.txt", "one\n")
	if _, err := git.Output(t.Context(), filepath.Join(r.Root, "sub"), "rev-parse", "HEAD"); err == nil {
		t.Error("a folder within a repository was taken for one")
	}
	if _, err := git.Output(t.Context(), r.Root, "fetch"); err == nil {
		t.Error("an unlisted subcommand ran")
	}
	t.Setenv("GIT_DIR", filepath.Join(other.Root, ".git"))
	if got, _ := git.Output(t.Context(), r.Root, "rev-parse", "HEAD"); string(got) != head+"\n" {
		t.Errorf("HEAD is %q, want %s", got, head)
	}
}

func TestLookUp(t *testing.T) {
	r := gittest.New(t)
	head := r.Commit("Start", "a.txt", "one\n")
	r.Git("replace", head, r.Commit("A stand-in"))
	ambiguous := addTwins(r)
	got := git.LookUp(t.Context(), r.Root, []string{ambiguous, head[:7], "0000000", "--all"})
	if commit := got[head[:7]]; commit == nil || commit.Subject != "Start" || commit.Date.UTC().Day() != 1 {
		t.Errorf("found %+v", commit)
	}
	if commit, sure := got["0000000"]; commit != nil || !sure || len(got) != 2 {
		t.Errorf("want one commit found and one missing, got %v", got)
	}
	r.Write(".git/shallow", head+"\n")
	if got := git.LookUp(t.Context(), r.Root, []string{"0000000"}); len(got) > 0 {
		t.Errorf("a shallow clone is sure of %v", got)
	}
}

// addTwins stores two commits whose hashes start alike, and returns that start.
func addTwins(r *gittest.Repo) string {
	tree, seen := r.Git("rev-parse", "HEAD^{tree}"), map[string]string{}
	for n := 0; ; n++ {
		text := fmt.Sprintf("tree %s\nauthor T <t@example.com> 1 +0000\ncommitter T <t@example.com> 1 +0000\n\n%d\n", tree, n)
		start := fmt.Sprintf("%x", sha1.Sum(fmt.Appendf(nil, "commit %d\x00%s", len(text), text)))[:7]
		if twin, ok := seen[start]; ok {
			r.Write("one", twin, "two", text)
			r.Git("hash-object", "-w", "-t", "commit", "one", "two")
			return start
		}
		seen[start] = text
	}
}

func TestDefinition(t *testing.T) {
	r := gittest.New(t)
	r.Commit("Start", "a.md", "func takeToken\n", "a.go", "x := takeToken()\nuse(b.burstSize, MAX_RATE)\nonlyUsed()\n",
		"a_test.go", "func takeToken() {}\n", "b.go", "\nfunc (b *B) takeToken() {\n\tburstSize int\n", "c.py", "MAX_RATE = 1\n")
	r.Write("d.ts", "this.fetchAll()\n  async fetchAll(id: string) {\n")
	for symbol, want := range map[string]git.Place{
		"takeToken": {"b.go", 2}, "burstSize": {"b.go", 3}, "MAX_RATE": {"c.py", 1}, "fetchAll": {"d.ts", 2}, "onlyUsed": {"a.go", 3},
		"takeTok": {}, "--help": {},
	} {
		if got, found := git.Definition(t.Context(), r.Root, symbol); got != want || found != (want.Line > 0) {
			t.Errorf("%s is at %v, want %v", symbol, got, want)
		}
	}
}

func TestBlame(t *testing.T) {
	r := gittest.New(t)
	first, second := r.Commit("One", "-a.go", "one\n"), r.Commit("Two", "-a.go", "one\ntwo\n")
	r.Write("-a.go", "zero\none\ntwo\n")
	r.Git("config", "blame.ignoreRevsFile", "absent")
	for i, want := range []string{"", first, second} {
		if got, err := git.Blame(t.Context(), r.Root, "-a.go", i+1); got != want || err != nil {
			t.Errorf("line %d: got %q, %v; want %q", i+1, got, err, want)
		}
	}
	if _, err := git.Blame(t.Context(), r.Root, "-a.go", 9); err == nil {
		t.Error("no error for a line past the end")
	}
}
