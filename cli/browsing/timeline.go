package browsing

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/cli/app"
	"planls/corpus/ops"
	"planls/corpus/ops/agent"
)

func timelineCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "timeline [ID]",
		Short: "Draw a plan's phases or tasks: done, in progress and planned",
		Long: "Draw a plan's phases or tasks and their steps: ● done, ◉ in progress, ○ planned.\n\n" +
			"Without an ID it draws the project's progress log or active planning-with-files plan, or else\n" +
			"the plan with steps that changed last.",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: app.FirstArgument(a.CompleteIDs),
	}
	a.ColorFlag(command)
	watch := command.Flags().Bool("watch", false, "draw it again whenever it changes, until interrupted")
	command.RunE = func(command *cobra.Command, args []string) error {
		w, err := a.Discover()
		if err != nil {
			return err
		}
		n, err := planToDraw(a, w, cmp.Or(args...))
		if err != nil {
			return err
		}
		if *watch {
			return watchTimeline(command.Context(), a, n.Path)
		}
		s := a.Screen
		if n.Agent || len(w.Snapshot().Repositories([]*lineage.Node{n})) > 0 {
			a.ReadEverything(w)
			a.Judge(w, ops.Within(w.Snapshot(), n.Path)...)
		}
		p, err := w.Snapshot().OpenAt(n.Path)
		if err != nil {
			return err
		}
		s.PrintLines(drawTimeline(s, p).lines...)
		return nil
	}
	return command
}

func planToDraw(a *app.App, w *ops.Workspace, id string) (*lineage.Node, error) {
	if id == "" {
		n, err := agent.New(w, a.Env.Expand("."), "").PlanAtHand()
		if err != nil {
			return nil, err
		}
		if n == nil {
			return nil, errors.New("no plan in this project has phases, tasks or steps; name one, as in planls timeline ID")
		}
		id = n.Path
	}
	w.Mention(id)
	plans, err := w.Snapshot().LookupPlans(id)
	if err != nil {
		return nil, err
	}
	return plans[0], nil
}
