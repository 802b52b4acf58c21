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
	a.DryRunFlag(command, app.DiffUsage)
	command.RunE = func(_ *cobra.Command, args []string) error {
		w, named, err := a.LoadNamed(args[0])
		if err != nil {
			return err
		}
		return a.WriteAndPrint(w, ops.Rename{Plan: named[0].Path, Name: args[1]}.Prepare)
	}
	return command
}
