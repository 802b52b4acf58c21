package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/corpus"
)

func init() { register(listCommand) }

func listCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "list [PATH...]",
		Short: "List the plans, the newest last",
	}
	filter, order, out := a.filterFlags(command), orderingFlags(command), outputFlags(command)
	spec := command.Flags().String("columns", "", "`COLUMNS` of the table, as a,b,c or +a,-b or all, from: "+check.Join(planColumnNames))
	limit := command.Flags().IntP("limit", "n", 0, "keep only the `N` plans that sort highest")
	completeFlag(command, "columns", completeWords(append([]string{"all"}, planColumnNames...)...))
	command.RunE = func(command *cobra.Command, paths []string) error {
		if *limit < 0 {
			return usagef("--limit cannot be negative")
		}
		if *spec != "" && out.format != formatTable {
			return usagef("--columns is for the table, so it cannot go with --format %s", out.format)
		}
		if err := filter.resolve(a); err != nil {
			return err
		}
		w, err := a.load(command.Context(), paths...)
		if err != nil {
			return err
		}
		c := w.Snapshot()
		all := a.plansIn(c, paths...)
		plans := filter.apply(c, all)
		order.sort(plans)
		if command.Flags().Changed("limit") {
			plans = order.highest(plans, *limit)
		}
		s := a.screen(out.color)
		if out.format != formatTable {
			return printRecords(s, out.format, recordsOf(c, plans))
		}
		names, err := chooseColumns(cmp.Or(*spec, a.env.Getenv("PENTIMENTO_COLUMNS")), defaultColumns(plans, filter.finding != ""))
		if err != nil {
			return err
		}
		printPlans(s, c, plans, names)
		printCount(s, len(plans), len(all))
		if notice := expiryNotice(c, all); notice != "" && s.terminal {
			s.sentence(yellow, notice)
		}
		return s.Flush()
	}
	return command
}

func printPlans(s *screen, c *corpus.Snapshot, plans []*lineage.Node, names []string) {
	if len(plans) == 0 {
		return
	}
	columns, rows := make([]column, len(names)), make([][]cell, len(plans))
	for i, name := range names {
		columns[i] = planColumn(name)
	}
	for i, n := range plans {
		rows[i] = planCells(c, n, names...)
	}
	s.table(columns, rows)
	s.printLines("")
}

func printCount(s *screen, shown, total int) {
	count := check.Count(total, "plan")
	if shown != total {
		count = fmt.Sprintf("%d of %s", shown, count)
	}
	s.sentence(dim, count)
}
