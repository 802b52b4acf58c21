package editing

import (
	"fmt"

	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/cli/app"
	"planls/cli/term"
	"planls/corpus/ops"
)

func backfillCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "backfill",
		Short: "Store each plan's derived status, project, parent and day in its header",
		Long: "Store each plan's derived status, project, parent and day in its header, so that they outlive the transcripts. " +
			"Only plans in the agent folders, and plans that already have a pentimento block, are written.",
		Args: cobra.NoArgs,
	}
	var how lineage.Backfill
	flags := command.Flags()
	a.DryRunFlag(command, app.DryRunUsage)
	quiet := flags.Bool("quiet", false, "print nothing but errors")
	only := flags.StringArray("only", nil, "write only the plan `ID`; may be repeated")
	flags.BoolVar(&how.Rederive, "rederive", false, "replace a stored status, project and parent by what is derived now")
	flags.BoolVar(&how.Recreate, "recreate", false, "replace a stored created day by the derived one")
	app.CompleteFlag(command, "only", a.CompleteIDs)
	command.RunE = func(*cobra.Command, []string) error {
		w, plans, err := a.LoadNamed(*only...)
		if err != nil {
			return err
		}
		if len(plans) == 0 {
			plans = a.PlansIn(w.Snapshot())
		}
		return backfill(a, w, plans, how, *quiet)
	}
	return command
}

func backfill(a *app.App, w *ops.Workspace, plans []*lineage.Node, how lineage.Backfill, quiet bool) (outcome error) {
	fail := func(_ *lineage.Node, err error) {
		a.Warnf("%v", err)
		outcome = app.ErrReported
	}
	for _, n := range plans {
		if n.Agent && n.Duplicated() != nil {
			fail(n, fmt.Errorf("skipping %s: duplicate plan id '%s'; rename one of the files", n.Path, n.ID()))
		}
	}
	changed := 0
	ops.InBatches(plans, func(paths []string) error {
		change, err := a.Write(w, ops.Backfill{Paths: paths, How: how}.Prepare)
		if err == nil && !quiet {
			changed += len(change)
			printBackfilled(a, w.Snapshot().Graph(), change)
		}
		return err
	}, fail)
	switch count := source.Count(changed, "plan"); {
	case quiet:
	case changed == 0:
		a.Printf("no changes")
	case a.DryRun:
		a.Didf("%s would change", count)
	default:
		a.Didf("%s updated", count)
	}
	return outcome
}

func printBackfilled(a *app.App, g *lineage.Graph, change ops.Change) {
	for _, file := range change {
		if n := g.At(file.Path); n != nil {
			a.Screen.Linef(term.Cyan, "%s", n.ID())
			stored := func(text string) *plan.Stored { return &read.Plan(plan.File{Place: n.Place, Text: text}).Stored }
			for _, line := range fieldChanges(n, stored(file.Before), stored(file.After)) {
				a.Printf("%s%s", term.Gap, line)
			}
		}
	}
}
