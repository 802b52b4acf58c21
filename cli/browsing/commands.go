// Package browsing holds the commands that show plans and change none.
package browsing

import (
	"github.com/spf13/cobra"

	"planls/cli/app"
)

// Commands lists them in the order of the help.
func Commands(a *app.App) []*cobra.Command {
	return []*cobra.Command{
		nextCommand(a),
		searchCommand(a),
		listCommand(a),
		treeCommand(a),
		showCommand(a),
		timelineCommand(a),
		historyCommand(a),
		whyCommand(a),
		reportCommand(a),
		indexCommand(a),
	}
}
