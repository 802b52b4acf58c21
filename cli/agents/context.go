package agents

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"planls/analysis/briefing"
	"planls/analysis/convention"
	"planls/analysis/lineage"
	"planls/cli/app"
	"planls/corpus/ops"
	"planls/corpus/ops/agent"
)

func contextCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "context [ID]",
		Short: "Print a plan as an agent is given it back",
		Long: "Print a plan's goal, its open steps and what has landed. Without an id, print what a session is shown when it starts here, " +
			"or else the first of this project's plans that planls next lists.",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: app.FirstArgument(a.CompleteIDs),
	}
	a.AllFlag(command)
	session := command.Flags().String("session", "", "the `ID` of the agent session to answer for")
	var catchUp string
	app.ChoiceFlag(command, &catchUp, "catch-up", []string{"metadata", "replay"},
		"also count (metadata) or show (replay) what earlier sessions said after the plan was last written")
	command.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case len(args) == 0:
			return printSessionContext(a, *session, catchUp)
		case *session != "" || catchUp != "":
			return app.Usagef("--session and --catch-up are for the active plan, and take no id")
		}
		w, plans, err := a.LoadNamed(args[0])
		if err != nil {
			return err
		}
		return printContext(a, w.Snapshot(), plans[0])
	}
	return command
}

func printContext(a *app.App, c *ops.Snapshot, n *lineage.Node) error {
	p, err := c.Open(n)
	if err != nil {
		return err
	}
	text, err := agent.Context(c, p)
	fmt.Fprint(a.Stdout, text)
	return err
}

func printSessionContext(a *app.App, id, catchUp string) error {
	s := agent.New(ops.New(a.Env), a.Env.Expand("."), id)
	text, err := s.Restore(agent.Occasion{Own: true, Preview: true}, briefing.Limit)
	fmt.Fprint(a.Stdout, text)
	switch {
	case err != nil:
		return err
	case text == "" && s.ID == "" && catchUp == "" && errors.As(s.WhyNone(), new(convention.Absent)):
		return printFirstOpen(a, s.WhyNone())
	case text == "":
		a.Warnf("no context to restore: %v", s.WhyNone())
	case catchUp == "replay":
		fmt.Fprint(a.Stdout, s.CatchUp().Replay())
	case catchUp != "":
		fmt.Fprint(a.Stdout, s.CatchUp().Metadata())
	}
	return nil
}

// printFirstOpen serves the kinds of plan that keep none active, such as Spec Kit's.
func printFirstOpen(a *app.App, whyNone error) error {
	w, err := a.Load()
	if err != nil {
		return err
	}
	c := w.Snapshot()
	view := ops.ViewFrom(c, false, a.Env.Expand("."))
	parts, _ := view.Next(ops.Readable(c.Graph().Plans()))
	for _, part := range parts {
		if i := slices.IndexFunc(part.Plans, view.IsCurrent); i >= 0 {
			a.Warnf("no plan is active; this is the first that planls next lists")
			return printContext(a, c, part.Plans[i])
		}
	}
	a.Warnf("no context to restore: %v", whyNone)
	return nil
}
