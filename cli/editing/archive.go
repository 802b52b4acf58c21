package editing

import (
	"github.com/spf13/cobra"

	"planls/analysis/source"
	"planls/cli/app"
	"planls/corpus/ops"
)

func archiveCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "archive [ID...]",
		Short: "Move finished or abandoned plans into the project's done or archive folder",
		Long: "Move plans that are complete, superseded or abandoned, with all their files, into the folder that the project " +
			"keeps for them, or a new archive folder. References follow, and all the plans move or none does.",
		Example:           "  planls archive --status complete --until 30d --dry-run\n  planls archive --intent abandoned",
		ValidArgsFunction: a.CompleteIDs,
	}
	filter := a.FilterFlags(command)
	a.DryRunFlag(command, app.DryRunUsage)
	command.RunE = func(_ *cobra.Command, ids []string) error {
		if app.Narrows(filter) == (len(ids) > 0) {
			return app.Usagef("name the plans to archive, or give a filter such as --status complete, but not both")
		}
		w, plans, err := a.LoadNamed(ids...)
		if err != nil {
			return err
		}
		if before := w.Snapshot(); len(ids) == 0 {
			var staying []error
			plans, staying = ops.Archivable(before, filter.Select(before, before.Graph().Plans()))
			for _, why := range staying {
				a.Warnf("%v", why)
			}
		}
		if len(plans) == 0 {
			a.Printf("no plan to archive")
			return nil
		}
		change, err := a.Write(w, ops.Archive{Plans: ops.Paths(plans)}.Prepare)
		if err != nil {
			return err
		}
		warnOf(a, change)
		a.PrintFiles(change, "moved")
		a.Didf("archived %s", source.Count(len(plans), "plan"))
		return nil
	}
	return command
}

// warnOf says what a change breaks or leaves behind.
func warnOf(a *app.App, change ops.Change) {
	if left := change.Left(a.Spell); left != "" {
		a.Warnf("%s", left)
	}
	for _, warning := range ops.BrokenAttestations(change, a.Spell) {
		a.Warnf("%s", warning)
	}
}
