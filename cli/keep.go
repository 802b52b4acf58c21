package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"planls/codeactions"
	"planls/corpus"
)

func init() { register(keepCommand) }

func keepCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "keep [ID...]",
		Short: "Move plans out of reach of their agent's clean-up",
		Long: "Move plans, with their derived fields saved, from Claude Code's or Gemini CLI's plans folder to one that is never cleared. " +
			"They keep their id, source, history and lineage, and nothing is overwritten.",
		ValidArgsFunction: a.completeIDs,
	}
	allExpiring := command.Flags().Bool("expiring", false, "keep every plan that would be deleted within 7 days")
	dryRun := command.Flags().Bool("dry-run", false, dryRunUsage)
	command.RunE = func(command *cobra.Command, ids []string) error {
		if *allExpiring == (len(ids) > 0) {
			return usagef("name the plans to keep, or give --expiring, but not both")
		}
		w, plans, err := a.loadNamed(command.Context(), ids...)
		if err != nil {
			return err
		}
		c := w.Snapshot()
		s := a.screen("auto")
		if *allExpiring {
			plans = expiring(c, c.Graph().Plans())
			if len(plans) == 0 {
				s.printLines("no plan expires this week")
			}
		}
		var outcome error
		for _, n := range plans {
			id := n.ID()
			_, keepAt, expires := c.Expiry(n)
			if !expires {
				s.linef(plain, "%s is already safe in %s", id, a.env.Abbreviate(n.Path))
				continue
			}
			_, err := carryOut(w, *dryRun, func(c *corpus.Snapshot) (codeactions.Change, error) {
				p, err := c.OpenAt(n.Path)
				if err != nil {
					return nil, err
				}
				return codeactions.Apply(c, p, p.Keep(keepAt).Edits...)
			})
			if err != nil {
				a.warnf("cannot keep '%s': %v", id, err)
				outcome = errReported
				continue
			}
			s.linef(plain, "kept %s in %s%s", id, a.env.Abbreviate(keepAt), dryRunNote(*dryRun))
		}
		return cmp.Or(s.Flush(), outcome)
	}
	return command
}
