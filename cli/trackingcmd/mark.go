package trackingcmd

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/plan"
	"planls/analysis/status"
	"planls/cli/app"
	"planls/codeactions"
	"planls/corpus"
)

type markFlags struct {
	convention.Marking
	commits, replacedBy []string
	dryRun              bool
}

func markCommand(a *app.App) *cobra.Command {
	var f markFlags
	var names []string
	command := &cobra.Command{
		Use:   "mark ID STATE",
		Short: "Mark a plan-tracking plan done, blocked, abandoned or partial",
		Long:  "Rename a plan-tracking plan, append the block that records why, and update the links to it.\n\nStates:",
		Args:  cobra.RangeArgs(1, 2),
	}
	for _, state := range analysis.States() {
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
	flags.StringArrayVar(&f.commits, "commits", nil, "the `COMMITS`, as in \"a1b2c3d - message|e4f5a6b\"; may be repeated")
	flags.StringVar(&f.By, "by", "", "the `NAME` of who decided")
	flags.StringVar(&f.Results, "results", "", "a `SUMMARY` of what was done")
	flags.StringVar(&f.Reason, "reason", "", "`WHY` the plan is blocked, abandoned or unfinished")
	flags.StringArrayVar(&f.Needs, "needs", nil, "blocked: a `THING` that would unblock the plan; may be repeated")
	flags.StringArrayVar(&f.replacedBy, "replaced-by", nil, "abandoned: the `ID` of a plan that takes its place; may be repeated")
	flags.StringSliceVar(&f.Finished, "finished", nil, "partial: the `NUMBERS` of the tasks that are done, as in 1,2")
	flags.BoolVar(&f.dryRun, "dry-run", false, app.DiffUsage)
	app.CompleteFlag(command, "replaced-by", a.CompleteIDs)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if (len(args) == 2) == (f.State != "") {
			return app.Usagef("mark takes a plan and one state, as in planls mark ID done")
		} else if len(args) == 2 {
			f.State = args[1]
		}
		f.State = strings.ToLower(f.State)
		if status.SaidAlone(f.State) == status.Complete {
			f.State = plan.StateDone
		}
		if !slices.Contains(names, f.State) {
			return app.Usage(codeactions.OffVocabulary("state", f.State, names))
		}
		for _, only := range []struct{ flag, state string }{
			{"needs", plan.StateBlocked}, {"replaced-by", plan.StateAbandoned}, {"finished", "partial"},
		} {
			if flags.Changed(only.flag) && f.State != only.state {
				return app.Usagef("--%s goes only with the state %s", only.flag, only.state)
			}
		}
		return f.mark(a, args[0])
	}
	return command
}

func (f *markFlags) mark(a *app.App, id string) error {
	w, err := a.Discover()
	if err != nil {
		return err
	}
	w.Mention(append(f.replacedBy, id)...)
	w.ReadAll() // any plan may link to this one
	c := w.Snapshot()
	n, err := c.Lookup(id)
	if err != nil {
		return err
	}
	replacements, err := c.LookupPlans(f.replacedBy...)
	if err != nil {
		return err
	}
	for _, other := range replacements {
		if other == n {
			return app.Usagef("a plan cannot replace itself")
		}
		f.Replacements = append(f.Replacements, other.LinkFrom(filepath.Dir(n.Path)))
	}
	f.Commits, f.Now = splitCommits(f.commits), c.Now()
	change, err := app.CarryOut(w, f.dryRun, func(c *corpus.Snapshot) (codeactions.Change, error) {
		p, err := c.OpenAt(n.Path)
		if err != nil {
			return nil, err
		}
		return codeactions.Mark(c, p, f.Marking)
	})
	if err != nil {
		return err
	}
	return a.PrintChange(change, f.dryRun)
}

// splitCommits divides at "|" as the original script does, and at commas between bare hashes.
func splitCommits(values []string) (commits []string) {
	for entry := range strings.SplitSeq(strings.Join(values, "|"), "|") {
		if strings.Trim(entry, "0123456789abcdefABCDEF, ") == "" {
			commits = append(commits, strings.Fields(strings.ReplaceAll(entry, ",", " "))...)
		} else {
			commits = append(commits, entry)
		}
	}
	return commits
}
