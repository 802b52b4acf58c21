package cli

import (
	"github.com/spf13/cobra"

	"planls/codeactions"
)

func init() { register(renameCommand) }

func renameCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:               "rename ID NEW",
		Short:             "Give a plan another id, and update every reference to it",
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: firstArgument(a.completeIDs),
	}
	dryRun := command.Flags().Bool("dry-run", false, diffUsage)
	command.RunE = func(command *cobra.Command, args []string) error {
		c, named, err := a.loadNamed(command.Context(), args[0])
		if err != nil {
			return err
		}
		change, err := carryOut(c, *dryRun, func() (codeactions.Change, error) {
			change, err := codeactions.Rename(c, named[0], args[1])
			if err != nil {
				return nil, usageError{err}
			}
			return change, nil
		})
		if err != nil {
			return err
		}
		return a.printChange(change, *dryRun)
	}
	return command
}
