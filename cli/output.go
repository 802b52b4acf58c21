package cli

import (
	"path/filepath"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/corpus/disk"
)

// The formats that every command with records has.
const (
	formatTable = "table"
	formatJSON  = "json"
	formatTSV   = "tsv"
)

// output holds --format and --color.
type output struct{ format, color string }

// outputFlags adds --format, with any formats that only this command has, and --color.
func outputFlags(command *cobra.Command, moreFormats ...string) *output {
	o := &output{format: formatTable}
	formats := append([]string{formatTable, formatJSON, formatTSV}, moreFormats...)
	choiceFlag(command, &o.format, "format", formats, "output `FORMAT`: "+check.Join(formats))
	colorFlag(command, &o.color)
	return o
}

func colorFlag(command *cobra.Command, mode *string) {
	*mode = "auto"
	choiceFlag(command, mode, "color", []string{"auto", "always", "never"}, "`WHEN` to colour: auto, always, never")
}

// printRecords prints structs as JSON or TSV, and flushes the screen.
func printRecords[R any](s *screen, format string, records []R) error {
	if format == formatTSV {
		writeTSV(s, records)
	} else if err := writeJSON(s, append([]R{}, records...)); err != nil {
		return err
	}
	return s.Flush()
}

// spell writes a path briefly: from the working directory if it lies there, or else from home.
func (a *app) spell(path string) string {
	here := a.env.Expand(".")
	if relative, err := filepath.Rel(here, path); err == nil && disk.Within(here, path) && len(relative) < len(path)-1 {
		return relative
	}
	return a.env.Abbreviate(path)
}
