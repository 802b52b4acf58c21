// Package agents holds the commands that coding agents call.
package agents

import (
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"planls/cli/app"
	"planls/cli/hook"
)

// Commands lists them in the order of the help.
func Commands(a *app.App) []*cobra.Command {
	return []*cobra.Command{
		contextCommand(a),
		hookCommand(a),
	}
}

// hookCommand is there for the help and completion. A call does not wait for it; see [IsHookCall].
func hookCommand(a *app.App) *cobra.Command {
	command := &cobra.Command{
		Use:   "hook",
		Short: "Answer a coding agent's hook",
		Long: "Read a hook's JSON payload from a coding agent on standard input, and act on its event. " +
			"The exit status is always 0. Set PENTIMENTO_DEBUG to see errors. To install the hooks, use planls setup.",
		FParseErrWhitelist: cobra.FParseErrWhitelist{UnknownFlags: true},
		Run:                func(_ *cobra.Command, args []string) { Hook(a, args) },
	}
	command.Flags().String("host", "", "the `name` of the host that calls, as in planls setup; by default the payload tells")
	return command
}

// IsHookCall keeps a hook away from the parsing of flags, since the status of a usage error
// would make Claude Code erase the user's prompt.
func IsHookCall(args []string) bool {
	command := slices.IndexFunc(args, func(arg string) bool { return !strings.HasPrefix(arg, "-") })
	return command >= 0 && args[command] == "hook" && !slices.Contains(args, "--help") && !slices.Contains(args, "-h")
}

// Hook answers one call from an agent. It never fails, since that would disturb the agent.
func Hook(a *app.App, args []string) {
	_, flag, _ := strings.Cut(strings.ReplaceAll(strings.Join(args, " "), "=", " "), "--host ")
	host, _, _ := strings.Cut(flag, " ")
	if err := hook.Run(a.Env, host, a.Stdin, a.Stdout); err != nil && a.Env.Getenv("PENTIMENTO_DEBUG") != "" {
		a.Warnf("%v", err)
	}
}
