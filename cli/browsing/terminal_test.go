package browsing

import (
	"bufio"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"planls/cli/term"
	"planls/corpus/config"
	"planls/corpus/ops"
	"planls/internal/plantest"
)

// onTerminal draws on 80 columns and 24 lines, among 40 plans under way and 2 that wait.
func onTerminal(t *testing.T, draw func(*term.Screen, *ops.Snapshot, ops.View)) string {
	home := t.TempDir()
	root := filepath.Join(home, "shop")
	for i := range 42 {
		text := fmt.Sprintf("# %s\n\n- [%c] One\n- [ ] Two\n", strings.Repeat("A long title. ", 10), "x "[i/40])
		plantest.Write(t, filepath.Join(root, "plans", fmt.Sprintf("plan-%d.md", i)), text)
	}
	w := ops.New(config.ReadEnv(plantest.Getenv(home)))
	w.AddProject(root)
	w.Rescan()
	w.ReadAll()
	var out strings.Builder
	s := &term.Screen{Writer: bufio.NewWriter(&out), Terminal: true, Width: 80, Height: 24}
	draw(s, w.Snapshot(), ops.ViewFrom(w.Snapshot(), false, root))
	if err := s.Flush(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestNextFitsOneScreen(t *testing.T) {
	out := onTerminal(t, func(s *term.Screen, c *ops.Snapshot, view ops.View) {
		parts, elsewhere := view.Next(view.Plans())
		printAgenda(s, c, view, parts, elsewhere)
	})
	if strings.Count(out, "\n") >= 24 || !strings.Contains(out, "Under way (6 of 40)") || !strings.Contains(out, "Waiting to start (2)") {
		t.Error(out)
	}
}

func TestTableKeepsOneLineForEachPlan(t *testing.T) {
	out := onTerminal(t, func(s *term.Screen, c *ops.Snapshot, view ops.View) {
		s.Width = 45 // as long ids leave of 80
		printPlans(s, c, view.Plans(), defaultColumns(view.Plans(), false), true)
	})
	if heading, _, _ := strings.Cut(out, "\n"); strings.Join(strings.Fields(heading), " ") != "PLAN STATUS TITLE" {
		t.Error(out)
	}
}

func TestTableDropsWhatEveryRowSays(t *testing.T) {
	out := onTerminal(t, func(s *term.Screen, c *ops.Snapshot, view ops.View) {
		printPlans(s, c, view.Plans(), defaultColumns(view.Plans(), false), true)
	})
	if heading, _, _ := strings.Cut(out, "\n"); strings.Join(strings.Fields(heading), " ") != "PLAN STATUS TITLE PROGRESS" {
		t.Error(out)
	}
}
