// Package phasedcmd holds planning-with-files' commands.
package phasedcmd

import (
	"github.com/spf13/cobra"

	"planls/cli/app"
)

// Commands lists them in the order of the help.
func Commands(a *app.App) []*cobra.Command {
	return []*cobra.Command{
		useCommand(a),
		phaseCommand(a),
		attestCommand(a),
		ledgerCommand(a),
	}
}
