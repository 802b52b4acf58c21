// Package agents holds the commands that coding agents call.
package agents

import (
	"github.com/spf13/cobra"

	"planls/cli/app"
)

// Commands lists them in the order of the help.
func Commands(a *app.App) []*cobra.Command {
	return []*cobra.Command{
		contextCommand(a),
		hookCommand(a),
	}
}
