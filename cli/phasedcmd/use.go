package phasedcmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"planls/analysis/edit"
	"planls/analysis/phased"
	"planls/analysis/source"
	"planls/cli/app"
	"planls/corpus"
)

func useCommand(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:   "use [ID]",
		Short: "Choose the active planning-with-files plan, or show it",
		Long:  "Point .planning/.active_plan at a named plan. Without an id, print the active plan's path.",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return showActivePlan(a)
			}
			return usePlan(a, args[0])
		},
	}
}

func showActivePlan(a *app.App) error {
	w := corpus.New(a.Env)
	folder, err := w.ActiveFolder(a.Env.Expand("."), "")
	if err != nil {
		return err
	}
	fmt.Fprintln(a.Stdout, source.Printable(folder.File(phased.PlanFile)))
	WarnOfScripts(a, folder)
	if stale := phased.StalePointer(folder.Root(), w.Snapshot()); stale != "" {
		a.Warnf(".planning/.active_plan names '%s', which is not a plan", stale)
	}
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
		WarnOfScripts(a, t.Folder)
		return edit.Offer("Active plan: "+id, phased.Use(t.Folder).Edits...), nil
	})
}

func WarnOfScripts(a *app.App, folder phased.Folder) {
	if caveat := phased.ScriptsCaveat(folder, corpus.New(a.Env).Snapshot(), a.Env.Getenv); caveat != "" {
		a.Warnf("%s", caveat)
	}
}
