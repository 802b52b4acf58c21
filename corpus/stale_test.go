package corpus

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	udiff "github.com/aymanbagabas/go-udiff"

	"planls/codeactions"
	"planls/internal/plantest"
)

func TestRenamesFollowFilesThatChangedSinceTheyWereRead(t *testing.T) {
	const text = "---\npentimento:\n  tags: [old]\n---\n# Plan\n\nSee [it](target.md).\n"
	for _, renamed := range []string{"old", "target"} {
		root := t.TempDir()
		path := func(name string) string { return filepath.Join(root, "plans", name+".md") }
		for _, name := range []string{"target", "edited", "removed"} {
			plantest.Write(t, path(name), text)
		}
		c, edited := loaded(t.TempDir(), root), strings.Replace(text, "\n", "\nowner: me\n", 1)
		plantest.Write(t, path("edited"), edited)
		if err := os.Remove(path("removed")); err != nil {
			t.Fatal(err)
		}
		_, err := c.Update(func(s *Snapshot) (codeactions.Change, error) {
			if renamed == "old" {
				return codeactions.RenameTag(s, s.Graph().Plans(), renamed, "new")
			}
			return codeactions.Rename(s, s.graph.At(path(renamed)), "new")
		})
		if got, _ := c.Snapshot().Text(path("edited")); err != nil || got != strings.Replace(edited, renamed, "new", 1) {
			t.Errorf("renaming %s gives %v and:\n%s", renamed, err, got)
		}
	}
}

// TestEditsLeaveNothingStale fills the graph's caches before each edit, and compares after it.
func TestEditsLeaveNothingStale(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			home, random, texts := t.TempDir(), plantest.NewRandom(seed), map[string]string{}
			for range 20 {
				path := random.Path(home)
				texts[path] = random.Text(path)
				plantest.Write(t, path, texts[path])
			}
			paths := slices.Sorted(maps.Keys(texts))
			open := func() *Workspace {
				c := loaded(home, filepath.Join(home, "project"))
				for _, path := range paths {
					c.SetBuffer(path, texts[path])
				}
				c.UseSessions(nil)
				return c
			}
			c := open()
			derived(c)
			for range 30 {
				path := random.Pick(paths...)
				lines := strings.SplitAfter(texts[path], "\n")
				i, before := random.IntN(len(lines)), texts[path]
				lines[i] = random.Pick("", random.Line(), random.Line()+lines[i], random.Line()+lines[i])
				texts[path] = random.Pick(strings.Join(lines, ""), strings.Join(lines, ""), random.Text(path))
				c.SetBuffer(path, texts[path])
				if diff := udiff.Unified("fresh", "edited", derived(open()), derived(c)); diff != "" {
					t.Fatalf("%s\nafter:\n%s", diff, udiff.Unified(path, path, before, texts[path]))
				}
			}
		})
	}
}
