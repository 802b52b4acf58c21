package corpus

import (
	"path/filepath"
	"strings"
	"testing"

	"planls/analysis/briefing"
	"planls/corpus/config"
	"planls/internal/plantest"
)

// FuzzRelations puts any text among plans that it may name. What it says of them must lead to a plan
// or to none, and what an agent is told of it must stay within the frame.
func FuzzRelations(f *testing.F) {
	f.Add("# Page\n\nThis plan builds on `cache-design.md`, depends on plan 09 and replaces [it](phase-1.md).\n- [ ] One\n")
	f.Add("---\nparent_plan: 09-frames\n---\n| Spec | [[cache-design]] |\n|-|-|\n\n**承接**：Phase 1\n## Parts\n1. ./09-frames.md\n")
	home := f.TempDir()
	folder := filepath.Join(home, "shop", "plans")
	for _, name := range []string{"cache-design", "phase-1", "09-frames"} {
		plantest.Write(f, filepath.Join(folder, name+".md"), "# "+name+"\n")
	}
	c := New(config.ReadEnv(plantest.Getenv(home)))
	c.AddProject(filepath.Dir(folder))
	c.Rescan()
	c.ReadAll()
	f.Fuzz(func(t *testing.T, text string) {
		path := filepath.Join(folder, "phase-2.md")
		c.SetBuffer(path, text)
		p := opened(c, path)
		if p == nil || p.Unreadable != "" && !strings.HasPrefix(p.Unreadable, "internal error") {
			return
		}
		if p.Unreadable != "" || p.ParentID() != "" && p.Parent() == nil && !p.Stored.HasBlock {
			t.Fatalf("the parent is %q; %s", p.ParentID(), p.Unreadable)
		}
		for _, n := range c.Snapshot().Graph().Plans() {
			n.Children()
		}
		c.Snapshot().Fixable(p)
		told := briefing.Plan(p.Parsed.Parsed, p.Node, briefing.Limit)
		if strings.Count(told, "\n===") > 2 || strings.ContainsAny(told, "\r\x1b") || briefing.Length(told) > briefing.Limit {
			t.Error(told)
		}
	})
}
