package browsing

import (
	"bufio"
	"strings"
	"testing"

	"planls/cli/term"
	"planls/corpus/config"
	"planls/corpus/git/gittest"
	"planls/corpus/ops"
	"planls/internal/plantest"
)

func TestOnlyATerminalMarksAnUnconfirmedStatus(t *testing.T) {
	const work = "\nCreate `store/cache.go` with `PriceCache` and `evictStale`.\n"
	r := gittest.New(t)
	r.Commit("Start", "main.go", "package main\n")
	r.Commit("Plan", "plans/a.md", "# A\n"+work, "plans/b.md", "# B\n\nStatus: in progress\n"+work, "plans/c.md", "# C\n\nStatus: done\n"+work)
	r.Commit("Work", "store/cache.go", "PriceCache evictStale\n")
	w := ops.New(config.ReadEnv(plantest.Getenv(t.TempDir())))
	w.AddProject(r.Root)
	w.Rescan()
	w.ReadAll()
	w.Judge(t.Context(), nil, w.Snapshot().Graph().Plans()...)
	for terminal, want := range map[bool]string{
		true:  "a complete* b looks built* c complete * not in the plan itself: planls show ID says why, and planls set --built confirms",
		false: "a complete b partial c complete",
	} {
		var out strings.Builder
		s, plans := &term.Screen{Writer: bufio.NewWriter(&out), Terminal: terminal}, w.Snapshot().Graph().Plans()
		printPlans(s, w.Snapshot(), plans, []string{"id", "status"}, false)
		explainMarks(s, plans)
		if err := s.Flush(); err != nil || strings.Join(strings.Fields(out.String()), " ") != "PLAN STATUS "+want {
			t.Errorf("%v: got\n%s", err, out.String())
		}
	}
}
