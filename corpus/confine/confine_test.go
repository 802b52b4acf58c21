//go:build unix

package confine

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"planls/corpus/git/gittest"
	"planls/internal/plantest"
)

func symlink(t testing.TB, root, path, target string) {
	t.Helper()
	path = filepath.Join(root, path)
	if err := cmp.Or(os.MkdirAll(filepath.Dir(path), 0o777), os.Symlink(target, path)); err != nil {
		t.Fatal(err)
	}
}

func guardOf(t testing.TB, root string) *Guard {
	return New(t.TempDir(), func(_, target string) bool { return filepath.Base(target) == "named" }).With(root)
}

func TestWhichLinksAreFollowed(t *testing.T) {
	repo, outside := gittest.New(t), t.TempDir()
	plantest.Write(t, filepath.Join(outside, "secret"), "secret")
	for path, target := range map[string]string{
		"inside": "docs/a.md", "docs/up": "../docs/a.md", "loop": "loop", "named": outside + "/named",
		"absolute": outside + "/secret", "relative": "../" + filepath.Base(outside), "dangling": outside + "/new",
		"head": ".git/HEAD", "upper": ".GIT/HEAD", "chain": "absolute", "through": "own/secret", "back": "own/..", "[a]*": outside,
		"plan.md": ".env", "rules.md": ".gitignore",
	} {
		symlink(t, repo.Root, path, target)
	}
	repo.Commit("Start", "docs/a.md", "", ".gitignore", "ignored\n")
	for _, path := range []string{"own", "ignored/link", "new/folder/link", "ab"} {
		symlink(t, repo.Root, path, outside)
	}
	plantest.Write(t, filepath.Join(repo.Root, ".env"), "secret")
	symlink(t, repo.Root, "second-hand", "absolute")
	symlink(t, outside, "alias", repo.Root)

	followed := "docs/a.md missing/file inside docs/up loop named own/secret ignored/link/secret new/folder/link ab rules.md"
	refused := "absolute relative/secret relative/new/file dangling head upper chain through back [a]*/secret second-hand plan.md"
	for _, root := range []string{repo.Root, filepath.Join(outside, "alias")} {
		g := guardOf(t, root)
		for path := range strings.FieldsSeq(followed) {
			if err := g.Check(filepath.Join(root, path)); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
		for path := range strings.FieldsSeq(refused) {
			if err := g.Check(filepath.Join(root, path)); err == nil || !strings.Contains(err.Error(), "came with the repository") {
				t.Errorf("%s: got %v", path, err)
			}
		}
	}
}

func TestWithNoAnswerFromGitALinkIsNotFollowed(t *testing.T) {
	committed := gittest.New(t)
	committed.Commit("Start")
	roots := map[string]string{"no repository": t.TempDir(), "no commits": gittest.New(t).Root, "no git": committed.Root}
	for name, root := range roots {
		t.Run(name, func(t *testing.T) {
			if name == "no git" {
				t.Setenv("PATH", "")
			}
			symlink(t, root, "out", t.TempDir())
			symlink(t, root, "in", ".")
			plantest.Write(t, filepath.Join(root, ".env"), "secret")
			symlink(t, root, "plan.md", ".env")
			if guardOf(t, root).Check(filepath.Join(root, "plan.md")) == nil {
				t.Error("a link to .env is followed")
			}
			g := guardOf(t, root)
			if err := g.Check(filepath.Join(root, "in", "file")); err != nil {
				t.Error(err)
			}
			if g.Check(filepath.Join(root, "out")) == nil || len(g.Refusals()) != 1 {
				t.Errorf("refused %v", g.Refusals())
			}
		})
	}
}

func TestALinkThatACheckoutReplacesIsJudgedAgain(t *testing.T) {
	repo := gittest.New(t)
	repo.Commit("Start")
	g, path := guardOf(t, repo.Root), filepath.Join(repo.Root, "plans")
	symlink(t, repo.Root, "plans", t.TempDir())
	if err := cmp.Or(g.Check(path), os.Remove(path)); err != nil {
		t.Fatal(err)
	}
	symlink(t, repo.Root, "plans", t.TempDir())
	repo.Commit("Link")
	if g.Check(path) == nil {
		t.Error("followed")
	}
}

func TestAFolderOfRepositoriesIsNotOneProject(t *testing.T) {
	repo := gittest.New(t)
	symlink(t, repo.Root, "plans", "../neighbour")
	repo.Commit("Start")
	if New("/nowhere", func(_, _ string) bool { return false }).With(filepath.Dir(repo.Root)).Check(filepath.Join(repo.Root, "plans")) == nil {
		t.Error("followed")
	}
}

func TestManyLinksInOneFolder(t *testing.T) {
	repo, outside := gittest.New(t), t.TempDir()
	repo.Commit("Start")
	g := guardOf(t, repo.Root)
	for i := range 250 {
		symlink(t, repo.Root, fmt.Sprint("plans/", i), outside)
	}
	for i := range 250 {
		if err := g.Check(filepath.Join(repo.Root, fmt.Sprint("plans/", i))); err != nil {
			t.Fatal(i, err)
		}
		t.Setenv("PATH", "") // the first answer covers them all
	}
}

func TestGitIsAskedOnceAboutALinkToAnotherKindOfFile(t *testing.T) {
	repo := gittest.New(t)
	symlink(t, repo.Root, "tracked.md", "notes.txt")
	symlink(t, repo.Root, "untracked.md", ".env")
	symlink(t, repo.Root, "nested.md", "clone/.env")
	repo.Commit("Start", "notes.txt", "")
	repo.Git("init", "clone")
	repo.Write(".env", "secret")
	repo.Write("clone/.env", "secret")
	g := guardOf(t, repo.Root)
	for range 2 {
		for name, followed := range map[string]bool{"tracked.md": true, "untracked.md": false, "nested.md": false} {
			if err := g.Check(filepath.Join(repo.Root, name)); (err == nil) != followed {
				t.Errorf("%s: got %v", name, err)
			}
		}
		t.Setenv("PATH", "")
	}
}

func BenchmarkCheckWithoutALink(b *testing.B) {
	root := b.TempDir()
	g, path := guardOf(b, root), filepath.Join(root, "docs", "plans", "a.md")
	plantest.Write(b, path, "")
	for b.Loop() {
		if err := g.Check(path); err != nil {
			b.Fatal(err)
		}
	}
}
