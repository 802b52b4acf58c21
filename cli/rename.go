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
	dryRun := command.Flags().Bool("dry-run", false, "print the change as a diff, and write nothing")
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
		s := a.screen("auto")
		switch {
		case len(change) == 0:
			s.printLines("no changes")
		case *dryRun:
			a.printDiff(s, change)
		default:
			for _, file := range change {
				if file.MoveTo != "" {
					s.linef(plain, "renamed %s -> %s", a.spell(file.Path), a.spell(file.MoveTo))
				} else {
					s.linef(plain, "updated %s", a.spell(file.Path))
				}
			}
		}
		return s.Flush()
	}
	return command
}
