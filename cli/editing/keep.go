package editing

import (
	"cmp"

	"github.com/spf13/cobra"

	"planls/cli/app"
	"planls/cli/term"
	"planls/codeactions"
	"planls/corpus"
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
	dryRun := command.Flags().Bool("dry-run", false, app.DryRunUsage)
	command.RunE = func(command *cobra.Command, ids []string) error {
		if *allExpiring == (len(ids) > 0) {
			return app.Usagef("name the plans to keep, or give --expiring, but not both")
		}
		w, plans, err := a.LoadNamed(command.Context(), ids...)
		if err != nil {
			return err
		}
		c := w.Snapshot()
		s := a.Screen("auto")
		if *allExpiring {
			plans = app.Expiring(c, c.Graph().Plans())
			if len(plans) == 0 {
				s.PrintLines("no plan expires this week")
			}
		}
		var outcome error
		for _, n := range plans {
			id := n.ID()
			_, keepAt, expires := c.Expiry(n)
			if !expires {
				s.Linef(term.Plain, "%s is already safe in %s", id, a.Env.Abbreviate(n.Path))
				continue
			}
			_, err := app.CarryOut(w, *dryRun, func(c *corpus.Snapshot) (codeactions.Change, error) {
				p, err := c.OpenAt(n.Path)
				if err != nil {
					return nil, err
				}
				return codeactions.Apply(c, p, p.Keep(keepAt).Edits...)
			})
			if err != nil {
				a.Warnf("cannot keep '%s': %v", id, err)
				outcome = app.ErrReported
				continue
			}
			s.Linef(term.Plain, "kept %s in %s%s", id, a.Env.Abbreviate(keepAt), app.DryRunNote(*dryRun))
		}
		return cmp.Or(s.Flush(), outcome)
	}
	return command
}
