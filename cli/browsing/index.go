package browsing

import (
	"github.com/spf13/cobra"

	"planls/analysis/source"
	"planls/cli/app"
	"planls/corpus/ops"
)

func indexCommand(a *app.App) *cobra.Command {
	return &cobra.Command{
		Use:   "index",
		Short: "Write INDEX.md, a list of your own plans by status, in Claude Code's plans folder",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			w, err := a.Discover()
			if err != nil {
				return err
			}
			w.ReadAll()
			a.PlansIn(w.Snapshot()) // for its warnings
			plans := ops.Index{}.Plans(w.Snapshot())
			if _, err = w.Update(ops.Index{}.Prepare); err == nil {
				a.Printf("%s indexed", source.Count(len(plans), "plan"))
			}
			return err
		},
	}
}
