package app

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/cli/format"
	"planls/cli/term"
	"planls/corpus/disk"
)

// Output holds --format and --color.
type Output struct{ Format, Color string }

// OutputFlags adds --format, with any formats that only this command has, and --color.
func OutputFlags(command *cobra.Command, moreFormats ...string) *Output {
	o := &Output{Format: format.Table}
	formats := append([]string{format.Table, format.JSON, format.TSV}, moreFormats...)
	ChoiceFlag(command, &o.Format, "format", formats, "output `FORMAT`: "+check.Join(formats))
	ColorFlag(command, &o.Color)
	return o
}

// ColorFlag adds --color.
func ColorFlag(command *cobra.Command, mode *string) {
	*mode = "auto"
	ChoiceFlag(command, mode, "color", []string{"auto", "always", "never"}, "`WHEN` to colour: auto, always, never")
}

// Spell writes a path briefly: from the working directory if it lies there, or else from home.
func (a *App) Spell(path string) string {
	here := a.Env.Expand(".")
	if relative, err := filepath.Rel(here, path); err == nil && disk.Within(here, path) && len(relative) < len(path)-1 {
		return relative
	}
	return a.Env.Abbreviate(path)
}

// Screen opens standard output. The colour mode is "always", "never" or "auto".
func (a *App) Screen(colorMode string) *term.Screen {
	return term.NewScreen(a.Stdout, a.Env.Getenv, colorMode)
}
