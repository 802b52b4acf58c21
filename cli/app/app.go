// Package app is what every command shares: the streams, flags, usage errors and the opening of plans.
package app

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"planls/analysis/source"
	"planls/cli/term"
	"planls/corpus/config"
	"planls/corpus/disk"
	"planls/corpus/ops"
)

// An App is one run of the program.
type App struct {
	Version        string
	Env            config.Env
	Stdin          io.Reader
	Stdout, Stderr io.Writer

	// Screen is standard output for people. It is opened before a command runs, and flushed after.
	Screen *term.Screen

	// The flags that several commands have.
	All, DryRun   bool
	Format, Color string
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

// Printf prints a line on the screen.
func (a *App) Printf(format string, args ...any) { a.Screen.Linef(term.Plain, format, args...) }

// Warnf prints a line on standard error, after whatever is on the screen so far.
func (a *App) Warnf(format string, args ...any) {
	if a.Screen != nil {
		_ = a.Screen.Flush() // the last one reports any error
	}
	fmt.Fprintln(a.Stderr, "planls:", source.Printable(fmt.Sprintf(format, args...)))
}

// Spell writes a path briefly: from the working directory if it lies there, or else from home.
func (a *App) Spell(path string) string {
	here := a.Env.Expand(".")
	if relative, err := filepath.Rel(here, path); err == nil && disk.Within(here, path) && len(relative) < len(path)-1 {
		return relative
	}
	return a.Env.Abbreviate(path)
}
