package editing

import (
	"errors"

	"github.com/spf13/cobra"

	"planls/cli/app"
	"planls/codeactions"
	"planls/corpus"
)

func renameCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:               "rename ID NEW",
		Short:             "Give a plan another id, and update every reference to it",
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: app.FirstArgument(a.CompleteIDs),
	}
	dryRun := command.Flags().Bool("dry-run", false, app.DiffUsage)
	command.RunE = func(command *cobra.Command, args []string) error {
		w, named, err := a.LoadNamed(command.Context(), args[0])
		if err != nil {
			return err
		}
		change, err := app.CarryOut(w, *dryRun, func(c *corpus.Snapshot) (codeactions.Change, error) {
			p, err := c.OpenAt(named[0].Path)
			if err != nil {
				return nil, err
			}
			change, err := codeactions.Rename(c, p.Node, args[1])
			if errors.Is(err, corpus.ErrStale) {
				return nil, err
			} else if err != nil {
				return nil, app.Usage(err)
			}
			return change, nil
		})
		if err != nil {
			return err
		}
		return a.PrintChange(change, *dryRun)
	}
	return command
}
