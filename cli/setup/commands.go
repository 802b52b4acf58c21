// Package setup holds the commands that connect planls to agents, editors and shells.
package setup

import (
	"github.com/spf13/cobra"

	"planls/cli/app"
)

// Commands lists them in the order of the help.
func Commands(a *app.App) []*cobra.Command {
	return []*cobra.Command{
		setupCommand(a),
		doctorCommand(a),
		serveCommand(a),
		completionCommand(a),
	}
}
