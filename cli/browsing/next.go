package browsing

import (
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/agenda"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/cli/app"
	"planls/cli/format"
	"planls/cli/term"
	"planls/corpus/ops"
)

type nextRecord struct {
	format.PlanRecord
	Group    agenda.Group `json:"group"`
	NextStep *string      `json:"next_step"`
}

func nextCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "next",
		Short: "Show this project's open plans, and the next step of each",
		Args:  cobra.NoArgs,
	}
	a.AllFlag(command)
	filter := a.FilterFlags(command)
	a.OutputFlags(command)
	command.RunE = func(*cobra.Command, []string) error {
		w, err := a.Load()
		if err != nil {
			return err
		}
		c, s := w.Snapshot(), a.Screen
		view := ops.ViewFrom(c, a.All || len(filter.Projects) > 0, a.Env.Expand("."))
		parts, elsewhere := view.Next(filter.Select(c, a.PlansIn(c)))
		if a.Format != format.Table {
			var plans []*lineage.Node
			for _, part := range parts {
				plans = append(plans, part.Plans...)
			}
			return format.Records(s, a.Format, plans, func(n *lineage.Node) nextRecord {
				row := ops.RowOf(c, n)
				return nextRecord{format.RecordOf(row), row.Group(), format.OrNull(row.Next())}
			})
		}
		printAgenda(s, c, view, parts, elsewhere)
		return nil
	}
	return command
}

func printAgenda(s *term.Screen, c *ops.Snapshot, view ops.View, parts []agenda.Part, elsewhere int) {
	const aroundEachGroup, atTheEnd = 2, 3 // lines, the next prompt among them

	shown := make([][]entry, len(parts))
	room, open, hidden := s.Height-aroundEachGroup*len(parts)-atTheEnd, 0, 0
	// The groups take turns, so that a long one cannot push another off the screen.
	for turn, more := 0, true; more; turn++ {
		more = false
		for i, part := range parts {
			if turn < len(part.Plans) && len(shown[i]) == turn {
				if e := agendaEntry(ops.RowOf(c, part.Plans[turn]), view); s.Height == 0 || turn == 0 || e.height(s) <= room {
					shown[i], room, more = append(shown[i], e), room-e.height(s), true
				}
			}
		}
	}
	layout := layOut(s, slices.Concat(shown...))
	for i, part := range parts {
		count := fmt.Sprint(len(part.Plans))
		if len(shown[i]) < len(part.Plans) {
			count = fmt.Sprintf("%d of %s", len(shown[i]), count)
		}
		s.PrintLines(s.Paint(term.Bold, part.Group.Title()) + s.Paint(term.Dim, " ("+count+")"))
		layout.print(shown[i])
		s.PrintLines("")
		open, hidden = open+len(part.Plans), hidden+len(part.Plans)-len(shown[i])
	}
	notes := []string{source.Count(open, "open plan")}
	if hidden > 0 {
		notes = append(notes, "planls list --open lists them")
	}
	if elsewhere > 0 {
		notes = append(notes, fmt.Sprintf("%d more in other projects (--all)", elsewhere))
	}
	s.Sentence(term.Dim, strings.Join(notes, "; "))
}

func agendaEntry(n ops.Row, view ops.View) entry {
	e := entryOf(n, view, planCell(n, "progress"), term.Dim.Cell(n.Idle()))
	if day := n.Expires(); day != "" {
		e.detail = append(e.detail, term.Red.Cell("goes on "+day+"  "))
	}
	if n.State == plan.StateBlocked {
		e.detail = append(e.detail, term.Red.Cell("blocked  "))
	}
	if n.Expires() != "" && n.LooksBuilt() { // elsewhere its group says so
		e.detail = append(e.detail, term.Green.Cell("looks built  "))
	}
	if step := n.Next(); step != "" {
		e.detail = append(e.detail, term.Dim.Cell("next: "), term.Plain.Cell(step))
	}
	return e
}
