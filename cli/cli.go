// Package cli is the command line. It parses arguments and prints; what plans mean and how they
// change is decided in package ops and below.
package cli

import (
	"cmp"
	"errors"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"planls/cli/agents"
	"planls/cli/app"
	"planls/cli/browsing"
	"planls/cli/checking"
	"planls/cli/editing"
	"planls/cli/phasedcmd"
	"planls/cli/progresslogcmd"
	"planls/cli/setup"
	"planls/cli/term"
	"planls/cli/trackingcmd"
	"planls/corpus/config"
	"planls/corpus/ops"
)

// version is set when a release is built.
var version = "dev"

// groups are the commands by job, as the help lists them.
var groups = []struct {
	title    string
	commands func(*app.App) []*cobra.Command
}{
	{"Browse", browsing.Commands},
	{"Edit", editing.Commands},
	{"Check", checking.Commands},
	{"For agents", agents.Commands},
	{"Set up", setup.Commands},
	{"planning-with-files", phasedcmd.Commands},
	{"progress-log", progresslogcmd.Commands},
	{"plan-tracking", trackingcmd.Commands},
}

func rootCommand(a *app.App) *cobra.Command {
	root := &cobra.Command{
		Use:           "planls",
		Short:         "Status, lineage and findings for the plan files that coding agents leave behind",
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	cobra.EnableCommandSorting = false
	for _, group := range groups {
		root.AddGroup(&cobra.Group{ID: group.title, Title: group.title + ":"})
		for _, command := range group.commands(a) {
			command.GroupID = group.title
			root.AddCommand(command)
		}
	}
	root.SetHelpCommandGroupID("Set up")
	return root
}

// Main runs the program and returns its exit status.
func Main(args []string) int {
	a := &app.App{Version: version, Env: config.ReadEnv(os.Getenv), Stdin: os.Stdin, Stdout: os.Stdout, Stderr: os.Stderr}
	if agents.IsHookCall(args) {
		agents.Hook(a, args)
		return 0
	}
	tuneCollector()
	root := rootCommand(a)
	if len(args) == 0 {
		args = []string{"next"}
	}
	root.SetArgs(app.WithFindingValue(args))
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := cmp.Or(command.ValidateRequiredFlags(), command.ValidateFlagGroups())
		if err == nil {
			a.Screen = term.NewScreen(a.Stdout, a.Env.Getenv, a.Color)
		}
		return err
	}
	command, err := root.ExecuteC()
	if a.Screen != nil {
		err = cmp.Or(a.Screen.Flush(), err)
	} else if err != nil {
		err = withUsage(command, err) // whatever fails before a command runs is the fault of its arguments
	}
	return a.ExitStatus(err)
}

// withUsage puts cobra's complaint on one line, and follows it by the command's form.
func withUsage(command *cobra.Command, err error) error {
	if own, ok := errors.AsType[ops.BadRequest](err); ok {
		return own // it stands on its own, without the flag parser's preamble
	}
	complaint := strings.Join(strings.Fields(err.Error()), " ")
	if !command.HasParent() {
		return app.Usagef("%s; see planls --help", complaint)
	}
	return app.Usagef("%s; usage: %s", complaint, command.UseLine())
}

// ballast is never touched, so it counts towards the heap without taking up memory.
var ballast []byte //nolint:unused // being kept is its whole use

// tuneCollector gives the heap a least headroom. Reading plans makes much garbage and keeps
// little, so by default a small corpus is collected too often.
func tuneCollector() {
	ballast = make([]byte, 26<<20)
	debug.SetMemoryLimit(400 << 20) // a soft limit, which only the densest of plans come near
}
