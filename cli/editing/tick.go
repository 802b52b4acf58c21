package editing

import (
	"github.com/spf13/cobra"

	"planls/analysis/status"
	"planls/cli/app"
	"planls/corpus/ops"
)

func tickCommand(a *app.App, verb string, done bool) *cobra.Command {
	command := &cobra.Command{
		Use:   verb + " ID [STEP...]",
		Short: map[bool]string{true: "Tick steps of a plan, or list them", false: "Take the tick off steps of a plan"}[done],
		Long: "A STEP is a name from the list that this prints when given none, such as 3, 2.1 or T014; " +
			"a FILE:LINE; or words that only one step has.",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: app.FirstArgument(a.CompleteIDs),
	}
	a.DryRunFlag(command, app.DryRunUsage)
	command.RunE = func(_ *cobra.Command, args []string) error {
		w, err := a.Discover()
		if err != nil {
			return err
		}
		w.Mention(args[0])
		request := ops.Tick{Plan: args[0], Steps: args[1:], Done: done}
		var steps []ops.Step
		a.DryRun = a.DryRun || len(args) == 1 // a listing takes no lock
		change, err := a.Write(w, func(s *ops.Snapshot) (ops.Change, error) {
			n, err := s.Lookup(request.Plan)
			if err != nil {
				return nil, err
			}
			p, err := s.Open(n)
			if err != nil {
				return nil, err
			}
			if steps = ops.Steps(p); len(request.Steps) > 0 {
				steps, _ = request.Chosen(p) // the request gives the same error
			}
			return request.Prepare(s)
		})
		if err != nil {
			return err
		}
		for _, step := range steps {
			switch {
			case len(args) == 1:
				a.Printf("%s %s  %s", boxOf(step), step.Name, step.Text)
			case (step.Status == status.Complete) == done:
				a.Printf("already %sed: %s", verb, step.Text)
			default:
				a.Didf("%sed: %s", verb, step.Text)
			}
		}
		if len(steps) == 0 {
			a.Printf("the plan has no steps to tick")
		}
		warnOf(a, change)
		return nil
	}
	return command
}

func boxOf(step ops.Step) string {
	switch {
	case step.Status == status.Complete:
		return "[x]"
	case step.Dropped:
		return "[-]"
	case step.Status == status.Partial:
		return "[/]"
	}
	return "[ ]"
}
