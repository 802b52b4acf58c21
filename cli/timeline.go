package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/corpus"
)

func init() { register(timelineCommand) }

func timelineCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "timeline [ID]",
		Short: "Draw a plan's phases or tasks: done, in progress and planned",
		Long: "Draw a plan's phases or tasks and their steps: ● done, ◉ in progress, ○ planned.\n\n" +
			"Without an ID it draws the project's progress log or active planning-with-files plan, or else\n" +
			"the plan with steps that changed last.",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: firstArgument(a.completeIDs),
	}
	var color string
	colorFlag(command, &color)
	watch := command.Flags().Bool("watch", false, "draw it again whenever it changes, until interrupted")
	command.RunE = func(command *cobra.Command, args []string) error {
		w, err := a.discover()
		if err != nil {
			return err
		}
		n, err := a.planToDraw(w, cmp.Or(args...))
		if err != nil {
			return err
		}
		if *watch {
			return a.watchTimeline(command.Context(), n.Path, color)
		}
		s := a.screen(color)
		p, err := w.Snapshot().Open(n)
		if err != nil {
			return err
		}
		s.printLines(drawTimeline(s, p).lines...)
		return s.Flush()
	}
	return command
}

func (a *app) planToDraw(w *corpus.Workspace, id string) (*lineage.Node, error) {
	if id == "" {
		n, err := w.PlanAtHand(a.env.Expand("."))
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
