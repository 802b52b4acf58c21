// Package cli is the command line and the agent hooks. It parses arguments and prints; what
// plans mean and how they change is decided in the packages below it.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/source"
	"planls/corpus/config"
)

// version is set when a release is built.
var version = "dev"

// An app is one run of the program.
type app struct {
	env            config.Env
	stdin          io.Reader
	stdout, stderr io.Writer
}

// commands is filled by each command's file, so that adding a command touches nothing else.
var commands []func(*app) *cobra.Command

func register(command func(*app) *cobra.Command) { commands = append(commands, command) }

// Main runs the program and returns its exit status.
func Main(args []string) int {
	a := &app{env: config.ReadEnv(os.Getenv), stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}
	if isHookCall(args) {
		a.hook(args)
		return 0
	}
	tuneCollector()
	root := &cobra.Command{
		Use:           "planls",
		Short:         "Status, lineage and findings for the plan files that coding agents leave behind",
		Version:       version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	for _, command := range commands {
		root.AddCommand(command(a))
	}
	root.SetArgs(withFindingValue(args))
	// Whatever fails before a command runs is the fault of its arguments.
	started := false
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := cmp.Or(command.ValidateRequiredFlags(), command.ValidateFlagGroups())
		started = err == nil
		return err
	}
	command, err := root.ExecuteContextC(context.Background())
	if err != nil && !started {
		err = withUsage(command, err)
	}
	return a.exitStatus(err)
}

// withUsage puts cobra's complaint on one line, and follows it by the command's form.
func withUsage(command *cobra.Command, err error) error {
	if own, ok := errors.AsType[usageError](err); ok {
		return own // it stands on its own, without the flag parser's preamble
	}
	complaint := strings.Join(strings.Fields(err.Error()), " ")
	if !command.HasParent() {
		return usagef("%s; see planls --help", complaint)
	}
	return usagef("%s; usage: %s", complaint, command.UseLine())
}

// A usageError is a bad flag or value.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// errReported ends the program with status 1 when the output has already said why.
var errReported = errors.New("already reported")

func (a *app) exitStatus(err error) int {
	if err == nil {
		return 0
	}
	if !errors.Is(err, errReported) {
		a.warnf("%v", err)
	}
	if _, usage := errors.AsType[usageError](err); usage {
		return 2
	}
	return 1
}

// warnf prints a line on standard error.
func (a *app) warnf(format string, args ...any) {
	fmt.Fprintln(a.stderr, "planls:", source.Printable(fmt.Sprintf(format, args...)))
}
