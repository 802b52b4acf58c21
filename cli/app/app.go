// Package app is what every command shares: the streams, flags, usage errors and the opening of plans.
package app

import (
	"errors"
	"fmt"
	"io"

	"planls/analysis/source"
	"planls/corpus/config"
)

// An App is one run of the program.
type App struct {
	Version        string
	Env            config.Env
	Stdin          io.Reader
	Stdout, Stderr io.Writer
}

// A UsageError is a bad flag or value.
type UsageError struct{ error }

func Usagef(format string, args ...any) error { return Usage(fmt.Errorf(format, args...)) }

// ErrReported ends the program with status 1 when the output has already said why.
var ErrReported = errors.New("already reported")

func (a *App) ExitStatus(err error) int {
	if err == nil {
		return 0
	}
	if !errors.Is(err, ErrReported) {
		a.Warnf("%v", err)
	}
	if _, bad := errors.AsType[UsageError](err); bad {
		return 2
	}
	return 1
}

// Warnf prints a line on standard error.
func (a *App) Warnf(format string, args ...any) {
	fmt.Fprintln(a.Stderr, "planls:", source.Printable(fmt.Sprintf(format, args...)))
}
