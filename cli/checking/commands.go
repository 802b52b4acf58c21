// Package checking holds the commands that report and mend findings.
package checking

import (
	"github.com/spf13/cobra"

	"planls/cli/app"
)

// Commands lists them in the order of the help.
func Commands(a *app.App) []*cobra.Command {
	return []*cobra.Command{
		checkCommand(a),
		explainCommand(a),
	}
}
