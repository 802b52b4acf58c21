// Package progresslogcmd holds progress-log's commands.
package progresslogcmd

import (
	"github.com/spf13/cobra"

	"planls/cli/app"
)

// Commands lists them in the order of the help.
func Commands(a *app.App) []*cobra.Command {
	return []*cobra.Command{
		evidenceCommand(a),
		reopenCommand(a),
	}
}
