package phasedcmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/phased"
	"planls/cli/app"
	"planls/corpus/ops"
	"planls/corpus/ops/agent"
)

func useCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "use [ID]",
		Short: "Choose the active planning-with-files plan, or show it",
		Long:  "Point .planning/.active_plan at a named plan. Without an id, print the active plan's path.",
		Args:  cobra.MaximumNArgs(1),
	}
	remove := command.Flags().Bool("clear", false, "remove .planning/.active_plan, so that the newest plan is active")
	command.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case *remove && len(args) > 0:
			return app.Usagef("--clear takes no id")
		case *remove:
			return clearChoice(a)
		case len(args) > 0:
			return usePlan(a, args[0])
		}
		return showActivePlan(a)
	}
	return command
}

func session(a *app.App) convention.Session {
	return agent.New(ops.New(a.Env), a.Env.Expand("."), "").Session
}

func showActivePlan(a *app.App) error {
	s := session(a)
	folder, err := phased.Choose(s, "")
	if err != nil {
		return err
	}
	a.Printf("%s", folder.File(phased.PlanFile))
	warnOfScripts(a, folder)
	if stale := phased.StalePointer(folder.Root(), s.Files(folder.Root())); stale != "" {
		a.Warnf(".planning/.active_plan names '%s', which is not a plan", stale)
	}
	return nil
}

func clearChoice(a *app.App) error {
	w := ops.New(a.Env)
	s := agent.New(w, a.Env.Expand("."), "").Session
	root, err := phased.Root(s)
	if err != nil {
		return err
	}
	change, err := w.Apply("", phased.ClearPointer(root).Edits...)
	if err != nil {
		return err
	}
	outcome := "Choice cleared"
	if len(change) == 0 {
		outcome = "No plan was chosen"
	}
	if folder, err := phased.Choose(s, ""); err == nil {
		outcome += "; the active plan is " + a.Spell(folder.File(phased.PlanFile))
	}
	a.Printf("%s", outcome)
	return nil
}

func usePlan(a *app.App, name string) error {
	choice := &taskChoice{App: a, name: name}
	return choice.change(func(t *phased.Task) (edit.Fix, error) {
		id := t.Folder.ID()
		if !t.Folder.CanBeChosen() {
			return edit.Fix{}, fmt.Errorf("%s is not a named plan; only a folder in .planning can be chosen", t.Folder)
		}
		if bound := a.Env.Getenv("PLAN_ID"); bound != "" && bound != id {
			a.Warnf("PLAN_ID is '%s', which overrides this choice until it is unset", bound)
		}
		warnOfScripts(a, t.Folder)
		return edit.Offer("Active plan: "+id, phased.Use(t.Folder).Edits...), nil
	})
}

func warnOfScripts(a *app.App, folder phased.Folder) {
	if caveat := phased.ScriptsCaveat(folder, session(a).Files(folder.Root()), a.Env.Getenv); caveat != "" {
		a.Warnf("%s", caveat)
	}
}
