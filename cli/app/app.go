// Package app is what every command shares: the streams, flags, usage errors and the opening of plans.
package app

import (
	"errors"
	"fmt"
	"io"

	"planls/analysis/source"
	"planls/corpus/config"
	"planls/corpus/ops"
)

// An App is one run of the program.
type App struct {
	Version        string
	Env            config.Env
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	All bool // see [App.AllFlag]
}

// Usage marks an error as the fault of a flag or an argument.
func Usage(err error) error { return ops.BadRequest{Err: err} }

// Usagef is [Usage] with a new error.
func Usagef(format string, args ...any) error { return Usage(fmt.Errorf(format, args...)) }

// ErrReported ends the program with status 1 when the output has already said why.
var ErrReported = errors.New("already reported")

// ExitStatus prints a command's error, and is 2 for a usage error and 1 for any other.
func (a *App) ExitStatus(err error) int {
	if err == nil {
		return 0
	}
	if !errors.Is(err, ErrReported) {
		a.Warnf("%v", err)
	}
	if _, bad := errors.AsType[ops.BadRequest](err); bad {
		return 2
	}
	return 1
}

// Warnf prints a line on standard error.
func (a *App) Warnf(format string, args ...any) {
	fmt.Fprintln(a.Stderr, "planls:", source.Printable(fmt.Sprintf(format, args...)))
}
