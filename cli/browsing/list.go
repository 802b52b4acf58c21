package browsing

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/cli/app"
	"planls/cli/format"
	"planls/cli/term"
	"planls/corpus/ops"
)

func listCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "list [PATH...]",
		Short: "List the plans, the newest last",
	}
	a.AllFlag(command)
	filter, order := a.FilterFlags(command), app.OrderFlags(command)
	a.OutputFlags(command)
	spec := command.Flags().String("columns", "", "`COLUMNS` of the table, as a,b,c or +a,-b or all, from: "+check.Join(planColumnNames))
	limit := command.Flags().IntP("limit", "n", 0, "keep only the `N` plans that sort highest")
	app.CompleteFlag(command, "columns", app.CompleteWords(append([]string{"all"}, planColumnNames...)...))
	command.RunE = func(command *cobra.Command, paths []string) error {
		if *limit < 0 {
			return app.Usagef("--limit cannot be negative")
		}
		if *spec != "" && a.Format != format.Table {
			return app.Usagef("--columns is for the table, so it cannot go with --format %s", a.Format)
		}
		w, err := a.Load(paths...)
		if err != nil {
			return err
		}
		c := w.Snapshot()
		all := a.PlansIn(c, paths...)
		plans := filter.Select(c, all)
		order.Sort(plans)
		if command.Flags().Changed("limit") {
			plans = order.Highest(plans, *limit)
		}
		s := a.Screen
		if a.Format != format.Table {
			return format.Plans(s, a.Format, c, plans)
		}
		chosen := cmp.Or(*spec, a.Env.Getenv("PENTIMENTO_COLUMNS"))
		names, err := chooseColumns(chosen, defaultColumns(plans, filter.Finding != ""))
		if err != nil {
			return err
		}
		printPlans(s, c, plans, names, s.Terminal && chosen == "")
		printCount(s, len(plans), len(all))
		if slices.Contains(names, "status") {
			explainMarks(s, plans)
		}
		if notice := app.ExpiryNotice(c, all); notice != "" && s.Terminal {
			s.Sentence(term.Yellow, notice)
		}
		return nil
	}
	return command
}

func printPlans(s *term.Screen, c *ops.Snapshot, plans []*lineage.Node, names []string, trim bool) {
	if len(plans) == 0 {
		return
	}
	if trim {
		names = varyingColumns(s, c, plans, names)
	}
	columns, rows := make([]term.Column, len(names)), make([][]term.Cell, len(plans))
	for i, name := range names {
		columns[i] = planColumn(name)
		columns[i].Spare = trim && slices.Contains([]string{"source", "created", "modified", "progress"}, name)
		if trim && name == "title" {
			columns[i].Least = 20 // a cut title still reads better than two lines for each plan
		}
	}
	for i, n := range plans {
		rows[i] = planCells(s, ops.RowOf(c, n), names...)
	}
	s.Table(columns, rows)
	s.PrintLines("")
}

func printCount(s *term.Screen, shown, total int) {
	count := source.Count(total, "plan")
	if shown != total {
		count = fmt.Sprintf("%d of %s", shown, count)
	}
	s.Sentence(term.Dim, count)
}
