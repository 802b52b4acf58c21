package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"planls/analysis/edit"
	"planls/analysis/phased"
	"planls/analysis/source"
	"planls/corpus"
)

func init() { register(useCommand) }

func useCommand(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "use [ID]",
		Short: "Choose the active planning-with-files plan, or show it",
		Long:  "Point .planning/.active_plan at a named plan. Without an id, print the active plan's path.",
		Args:  cobra.MaximumNArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.showActivePlan()
			}
			return a.usePlan(args[0])
		},
	}
}

func (a *app) showActivePlan() error {
	w := corpus.New(a.env)
	folder, err := w.ActiveFolder(a.env.Expand("."), "")
	if err != nil {
		return err
	}
	fmt.Fprintln(a.stdout, source.Printable(folder.File(phased.PlanFile)))
	a.warnOfScripts(folder)
	if stale := phased.StalePointer(folder.Root(), w.Snapshot()); stale != "" {
		a.warnf(".planning/.active_plan names '%s', which is not a plan", stale)
	}
	return nil
}

func (a *app) usePlan(name string) error {
	choice := &taskChoice{app: a, name: name}
	return choice.change(func(t *phased.Task) (edit.Fix, error) {
		id := t.Folder.ID()
		if !t.Folder.CanBeChosen() {
			return edit.Fix{}, fmt.Errorf("%s is not a named plan; only a folder in .planning can be chosen", t.Folder)
		}
		if bound := a.env.Getenv("PLAN_ID"); bound != "" && bound != id {
			a.warnf("PLAN_ID is '%s', which overrides this choice until it is unset", bound)
		}
		a.warnOfScripts(t.Folder)
		return edit.Offer("Active plan: "+id, phased.Use(t.Folder).Edits...), nil
	})
}

func (a *app) warnOfScripts(folder phased.Folder) {
	if caveat := phased.ScriptsCaveat(folder, corpus.New(a.env).Snapshot(), a.env.Getenv); caveat != "" {
		a.warnf("%s", caveat)
	}
}
