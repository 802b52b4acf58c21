// Package editing holds the commands that change any kind of plan.
package editing

import (
	"github.com/spf13/cobra"

	"planls/cli/app"
)

// Commands lists them in the order of the help.
func Commands(a *app.App) []*cobra.Command {
	return []*cobra.Command{
		newCommand(a),
		setCommand(a),
		tickCommand(a, "tick", true),
		tickCommand(a, "untick", false),
		renameCommand(a),
		archiveCommand(a),
		keepCommand(a),
		backfillCommand(a),
	}
}
