package editing

import (
	"slices"

	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/cli/app"
	"planls/corpus/ops"
)

func keepCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "keep [ID...]",
		Short: "Move plans out of reach of their agent's clean-up",
		Long: "Move plans, with their derived fields saved, from Claude Code's or Gemini CLI's plans folder to one that is never cleared. " +
			"They keep their id, source, history and lineage, and nothing is overwritten.",
		ValidArgsFunction: a.CompleteIDs,
	}
	allExpiring := command.Flags().Bool("expiring", false, "keep every plan that would be deleted within 7 days")
	a.DryRunFlag(command, app.DryRunUsage)
	command.RunE = func(_ *cobra.Command, ids []string) error {
		if *allExpiring == (len(ids) > 0) {
			return app.Usagef("name the plans to keep, or give --expiring, but not both")
		}
		w, plans, err := a.LoadNamed(ids...)
		if err != nil {
			return err
		}
		c := w.Snapshot()
		if *allExpiring {
			plans = ops.Expiring(c, c.Graph().Plans())
			if len(plans) == 0 {
				a.Printf("no plan expires this week")
			}
		}
		return keep(a, w, plans)
	}
	return command
}

func keep(a *app.App, w *ops.Workspace, plans []*lineage.Node) (outcome error) {
	before, failures := w.Snapshot(), map[*lineage.Node]error{}
	atRisk := slices.DeleteFunc(slices.Clone(plans), func(n *lineage.Node) bool {
		_, _, expires := before.Expiry(n)
		return !expires
	})
	ops.InBatches(atRisk, func(paths []string) error {
		change, err := a.Write(w, ops.Keep{Plans: paths}.Prepare)
		if err == nil {
			warnOf(a, change)
		}
		return err
	}, func(n *lineage.Node, err error) { failures[n] = err })
	for _, n := range plans {
		switch _, keepAt, expires := before.Expiry(n); {
		case !expires:
			a.Printf("%s is already safe in %s", n.ID(), a.Env.Abbreviate(n.Path))
		case failures[n] != nil:
			a.Warnf("cannot keep '%s': %v", n.ID(), failures[n])
			outcome = app.ErrReported
		default:
			a.Didf("kept %s in %s", n.ID(), a.Env.Abbreviate(keepAt))
		}
	}
	return outcome
}
