package app

import (
	"context"

	"github.com/spf13/cobra"

	"planls/cli/term"
	"planls/corpus/ops"
)

// AllFlag adds --all, with which [App.Discover] takes in the user's other projects.
func (a *App) AllFlag(command *cobra.Command) {
	command.Flags().BoolVar(&a.All, "all", false, "add the other projects that the transcripts and your configuration name")
}

// addOtherProjects only warns of a fault in the configuration of one, so that it cannot hide the rest.
func (a *App) addOtherProjects(w *ops.Workspace) {
	report, wipe := term.NewScreen(a.Stderr, a.Env.Getenv, "never").ScanProgress()
	w.ReadTranscripts(context.Background(), report)
	wipe()
	if w.AddOtherProjects() {
		w.Rescan()
	}
	for _, config := range w.Snapshot().Scope().Configs() {
		if config.Err != nil {
			a.Warnf("ignoring %v", config.Err)
		}
	}
}
