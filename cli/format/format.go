// Package format writes results for programs: JSON, TSV, GitHub annotations, Mermaid and diffs.
package format

import (
	"planls/cli/term"
)

// The formats that every command with records has.
const (
	Table = "table"
	JSON  = "json"
	TSV   = "tsv"
)

// Records prints structs as JSON or TSV, and flushes the screen.
func Records[R any](s *term.Screen, format string, records []R) error {
	if format == TSV {
		writeTSV(s, records)
	} else if err := writeJSON(s, append([]R{}, records...)); err != nil {
		return err
	}
	return nil
}
