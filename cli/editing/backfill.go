package editing

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/cli/app"
	"planls/cli/term"
	"planls/corpus/ops"
)

// A backfillRun is one run of the command, with what it has done so far.
type backfillRun struct {
	how           lineage.Backfill
	dryRun, quiet bool
	only          []string

	changed int
	outcome error
}

func backfillCommand(a *app.App) *cobra.Command {
	var run backfillRun
	command := &cobra.Command{
		Use:   "backfill",
		Short: "Store each plan's derived status, project, parent and day in its header",
		Long: "Store each plan's derived status, project, parent and day in its header, so that they outlive the transcripts. " +
			"Only plans in the agent folders, and plans that already have a pentimento block, are written.",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			w, plans, err := a.LoadNamed(command.Context(), run.only...)
			if err != nil {
				return err
			}
			c := w.Snapshot()
			if len(plans) == 0 {
				plans = a.PlansIn(c)
			}
			return run.over(a, w, plans)
		},
	}
	flags := command.Flags()
	flags.BoolVar(&run.dryRun, "dry-run", false, app.DryRunUsage)
	flags.BoolVar(&run.quiet, "quiet", false, "print nothing but errors")
	flags.StringArrayVar(&run.only, "only", nil, "write only the plan `ID`; may be repeated")
	flags.BoolVar(&run.how.Rederive, "rederive", false, "replace a stored status, project and parent by what is derived now")
	flags.BoolVar(&run.how.Recreate, "recreate", false, "replace a stored created day by the derived one")
	app.CompleteFlag(command, "only", a.CompleteIDs)
	return command
}

func (run *backfillRun) over(a *app.App, w *ops.Workspace, plans []*lineage.Node) error {
	s := a.Screen("auto")
	if run.quiet {
		s.Reset(io.Discard)
	}
	for _, n := range plans {
		if n.Agent && n.Duplicated() != nil {
			a.Warnf("skipping %s: duplicate plan id '%s'; rename one of the files", n.Path, n.ID())
			run.outcome = app.ErrReported
		}
	}
	ops.InBatches(plans, func(paths []string) error { return run.write(s, w, paths) }, func(_ *lineage.Node, err error) {
		a.Warnf("%v", err)
		run.outcome = app.ErrReported
	})
	switch count := source.Count(run.changed, "plan"); {
	case run.changed == 0:
		s.PrintLines("no changes")
	case run.dryRun:
		s.PrintLines(count + " would change (dry run)")
	default:
		s.PrintLines(count + " updated")
	}
	return cmp.Or(s.Flush(), run.outcome)
}

func (run *backfillRun) write(s *term.Screen, w *ops.Workspace, paths []string) error {
	change, err := app.CarryOut(w, run.dryRun, ops.Backfill{Paths: paths, How: run.how}.Prepare)
	if err != nil {
		return err
	}
	run.changed += len(change)
	for _, file := range change {
		if n := w.Snapshot().Graph().At(file.Path); n != nil && !run.quiet {
			s.Linef(term.Cyan, "%s", n.ID())
			stored := func(text string) *plan.Stored { return &read.Plan(plan.File{Place: n.Place, Text: text}).Stored }
			for _, line := range fieldChanges(n, stored(file.Before), stored(file.After)) {
				s.Linef(term.Plain, "%s%s", term.Gap, line)
			}
		}
	}
	return nil
}
