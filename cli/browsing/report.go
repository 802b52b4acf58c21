package browsing

import (
	"fmt"

	"github.com/spf13/cobra"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/report"
	"planls/cli/app"
	"planls/corpus/ops"
)

func reportCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "report [PATH...]",
		Short: "Write a Markdown report of the active, done, blocked and abandoned plans",
	}
	journal := command.Flags().Bool("journal", false, "the short form, for a daily note")
	detailed := command.Flags().Bool("detailed", false, "add the path and the summary of every plan")
	command.MarkFlagsMutuallyExclusive("journal", "detailed")
	output := command.Flags().String("output", "", "write the report to `FILE` instead of printing it")
	a.AllFlag(command)
	filter := a.FilterFlags(command)
	command.RunE = func(_ *cobra.Command, paths []string) error {
		w, err := a.Load(paths...)
		if err != nil {
			return err
		}
		c := w.Snapshot()
		plans := filter.Select(c, a.PlansIn(c, paths...))
		var text string
		if *journal {
			text = report.Journal(plans, c.Now())
		} else {
			summaries := func(some []*lineage.Node) []string { return ops.Rows(c, some, ops.Row.Summary) }
			text = report.Full(plans, c.Now(), report.Options{Summaries: summaries, Spell: a.Spell, Detailed: *detailed})
		}
		if *output != "" {
			return saveReport(a, w, a.Env.Expand(*output), text)
		}
		_, err = fmt.Fprint(a.Stdout, text)
		return err
	}
	return command
}

func saveReport(a *app.App, w *ops.Workspace, path, text string) error {
	c := w.Snapshot()
	if before, _ := c.Text(path); c.Graph().At(c.Canonical(path)) != nil && !report.IsSaved(before) {
		return fmt.Errorf("%s is a plan; write the report to another file", a.Spell(path))
	}
	change, err := w.Apply("", edit.Write{Path: path, Text: text})
	if err == nil && len(change) > 0 {
		a.Printf("wrote %s", a.Spell(path))
	}
	return err
}
