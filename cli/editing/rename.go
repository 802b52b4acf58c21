package editing

import (
	"github.com/spf13/cobra"

	"planls/cli/app"
	"planls/corpus/ops"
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
		change, err := app.CarryOut(w, *dryRun, ops.Rename{Plan: named[0].Path, Name: args[1]}.Prepare)
		if err != nil {
			return err
		}
		return a.PrintChange(change, *dryRun)
	}
	return command
}
