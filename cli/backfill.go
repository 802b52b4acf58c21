package cli

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/codeactions"
	"planls/corpus"
)

func init() { register(backfillCommand) }

// A backfillRun is one run of the command, with what it has done so far.
type backfillRun struct {
	how           lineage.Backfill
	dryRun, quiet bool
	only          []string

	changed int
	outcome error
}

func backfillCommand(a *app) *cobra.Command {
	var run backfillRun
	command := &cobra.Command{
		Use:   "backfill",
		Short: "Store each plan's derived status, project, parent and day in its header",
		Long: "Store each plan's derived status, project, parent and day in its header, so that they outlive the transcripts. " +
			"Only plans in the agent folders, and plans that already have a pentimento block, are written.",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			w, plans, err := a.loadNamed(command.Context(), run.only...)
			if err != nil {
				return err
			}
			c := w.Snapshot()
			if len(plans) == 0 {
				plans = a.plansIn(c)
			}
			return run.over(a, w, plans)
		},
	}
	flags := command.Flags()
	flags.BoolVar(&run.dryRun, "dry-run", false, dryRunUsage)
	flags.BoolVar(&run.quiet, "quiet", false, "print nothing but errors")
	flags.StringArrayVar(&run.only, "only", nil, "write only the plan `ID`; may be repeated")
	flags.BoolVar(&run.how.Rederive, "rederive", false, "replace a stored status, project and parent by what is derived now")
	flags.BoolVar(&run.how.Recreate, "recreate", false, "replace a stored created day by the derived one")
	completeFlag(command, "only", a.completeIDs)
	return command
}

func (run *backfillRun) over(a *app, w *corpus.Workspace, plans []*lineage.Node) error {
	const batchSize = 512
	s := a.screen("auto")
	if run.quiet {
		s.Reset(io.Discard)
	}
	for _, n := range plans {
		if n.Agent && n.Duplicated() != nil {
			a.warnf("skipping %s: duplicate plan id '%s'; rename one of the files", n.Path, n.ID())
			run.outcome = errReported
		}
	}
	for _, err := range corpus.InBatches(corpus.Paths(plans), batchSize, func(batch ...string) error { return run.write(s, w, batch...) }) {
		a.warnf("%v", err)
		run.outcome = errReported
	}
	switch count := check.Count(run.changed, "plan"); {
	case run.changed == 0:
		s.printLines("no changes")
	case run.dryRun:
		s.printLines(count + " would change (dry run)")
	default:
		s.printLines(count + " updated")
	}
	return cmp.Or(s.Flush(), run.outcome)
}

func (run *backfillRun) write(s *screen, w *corpus.Workspace, paths ...string) error {
	change, err := carryOut(w, run.dryRun, func(c *corpus.Snapshot) (codeactions.Change, error) {
		return codeactions.Backfill(c, run.how, c.PlansAt(paths...)...)
	})
	if err != nil {
		return err
	}
	run.changed += len(change)
	for _, file := range change {
		if n := w.Snapshot().Graph().At(file.Path); n != nil && !run.quiet {
			s.linef(cyan, "%s", n.ID())
			for _, line := range fieldChanges(n, file) {
				s.linef(plain, "%s%s", gap, line)
			}
		}
	}
	return nil
}
