package corpus

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"planls/analysis/check"
	"planls/internal/plantest"
)

// TestFindingsWhileLoading opens each plan in a corpus of which nothing has been read. What it
// is told then must still be true at the end, and must not have cost a reading of everything.
func TestFindingsWhileLoading(t *testing.T) {
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			home, random := t.TempDir(), plantest.NewRandom(seed)
			root := filepath.Join(home, "project")
			for range 20 {
				path := random.Path(home)
				plantest.Write(t, path, random.Text(path))
			}
			unrelated := filepath.Join(root, "plans/unrelated.md")
			plantest.Write(t, unrelated, "# Unrelated\n")
			whole := loaded(home, root)
			whole.UseSessions(nil)
			for _, n := range whole.Snapshot().graph.Plans() {
				c := New(scratchEnv(home))
				c.AddProject(root)
				c.Rescan()
				text, _ := c.Snapshot().Text(n.Path)
				c.SetBuffer(n.Path, text)
				final := whole.Snapshot().Findings(n)
				for _, early := range c.Snapshot().Findings(c.Snapshot().graph.At(n.Path)) {
					if !slices.ContainsFunc(final, func(f check.Finding) bool { return f.Code == early.Code }) {
						t.Errorf("%s flashes %s: %s, in:\n%s", n.Path, early.Code, early.Message, text)
					}
				}
				if c.entries[unrelated].done.Load() && n.Path != unrelated {
					t.Errorf("%s waited for an unrelated plan", n.Path)
				}
			}
		})
	}
}

func TestADesignIsNotDoubtedBeforeItsPlansAreRead(t *testing.T) {
	home := t.TempDir()
	design := filepath.Join(home, "project/plans/export-design.md")
	plantest.Write(t, design, "---\npentimento:\n  tags: [csv]\n---\n# Export\n")
	plantest.Write(t, filepath.Join(home, "project/plans/encoder.md"), "# Encoder\n\nImplements: export-design.md\n\n- [x] Write it\n")
	c := New(scratchEnv(home))
	c.AddProject(filepath.Join(home, "project"))
	c.Rescan()
	if s := c.Snapshot(); len(s.Findings(s.graph.At(design))) > 0 {
		t.Errorf("it flashes %v", s.Findings(s.graph.At(design)))
	}
}
