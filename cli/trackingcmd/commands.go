// Package trackingcmd holds plan-tracking's commands.
package trackingcmd

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"planls/analysis/plan"
	"planls/cli/app"
	"planls/corpus/ops"
)

// Commands lists them in the order of the help.
func Commands(a *app.App) []*cobra.Command { return []*cobra.Command{markCommand(a)} }

func markCommand(a *app.App) *cobra.Command {
	var f ops.Mark
	var names []string
	command := &cobra.Command{
		Use:   "mark ID STATE",
		Short: "Mark a plan-tracking plan done, blocked, abandoned or partial",
		Long:  "Rename a plan-tracking plan, append the block that records why, and update the links to it.\n\nStates:",
		Args:  cobra.RangeArgs(1, 2),
	}
	for _, state := range ops.States() {
		names = append(names, state.Name)
		command.Long += fmt.Sprintf("\n  %-11s%s", state.Name, state.Meaning)
	}
	command.ValidArgsFunction = func(command *cobra.Command, given []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(given) == 1 {
			return names, cobra.ShellCompDirectiveNoFileComp
		}
		return app.FirstArgument(a.CompleteIDs)(command, given, typed)
	}
	flags := command.Flags()
	flags.StringVar(&f.State, "status", "", "the `STATE`, in place of the argument")
	flags.StringArrayVar(&f.Commits, "commits", nil, "the `COMMITS`, as in \"a1b2c3d - message|e4f5a6b\"; may be repeated")
	flags.StringVar(&f.By, "by", "", "the `NAME` of who decided")
	flags.StringVar(&f.Results, "results", "", "a `SUMMARY` of what was done")
	flags.StringVar(&f.Reason, "reason", "", "`WHY` the plan is blocked, abandoned or unfinished")
	flags.StringArrayVar(&f.Needs, "needs", nil, "blocked: a `THING` that would unblock the plan; may be repeated")
	flags.StringArrayVar(&f.ReplacedBy, "replaced-by", nil, "abandoned: the `ID` of a plan that takes its place; may be repeated")
	flags.StringSliceVar(&f.Finished, "finished", nil, "partial: the `NUMBERS` of the tasks that are done, as in 1,2")
	a.DryRunFlag(command, app.DiffUsage)
	app.CompleteFlag(command, "replaced-by", a.CompleteIDs)
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		if (len(args) == 2) == (f.State != "") {
			return app.Usagef("mark takes a plan and one state, as in planls mark ID done")
		} else if len(args) == 2 {
			f.State = args[1]
		}
		if f.State, err = ops.StateNamed(f.State); err != nil {
			return err
		}
		for _, only := range []struct{ flag, state string }{
			{"needs", plan.StateBlocked}, {"replaced-by", plan.StateAbandoned}, {"finished", "partial"},
		} {
			if flags.Changed(only.flag) && f.State != only.state {
				return app.Usagef("--%s goes only with the state %s", only.flag, only.state)
			}
		}
		f.Plans = args[:1]
		return mark(a, f)
	}
	return command
}

func mark(a *app.App, f ops.Mark) error {
	w, err := a.Discover()
	if err != nil {
		return err
	}
	w.Mention(slices.Concat(f.ReplacedBy, f.Plans)...)
	w.ReadAll() // any plan may link to this one
	return a.WriteAndPrint(w, f.Prepare)
}
