// Package format writes results for programs: JSON, TSV, GitHub annotations, Mermaid and diffs.
package format

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"
	"unicode/utf16"

	"planls/analysis/source"
	"planls/cli/term"
	"planls/corpus/ops"
)

// The formats that every command with records has.
const (
	Table = "table"
	JSON  = "json"
	TSV   = "tsv"
)

// Records prints a struct for each item, as JSON or TSV.
func Records[T, R any](s *term.Screen, format string, items []T, recordOf func(T) R) error {
	records := make([]R, len(items))
	for i, item := range items {
		records[i] = recordOf(item)
	}
	if format == TSV {
		writeTSV(s, records)
		return nil
	}
	return WriteJSON(s, records, "  ")
}

// WriteJSON prints in ASCII alone, as pentimento does, which also keeps every control character from
// the terminal. With no indent it takes one line.
func WriteJSON(s *term.Screen, value any, indent string) error {
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	err := encoder.Encode(value)
	for _, r := range encoded.String() {
		if r <= '~' {
			_ = s.WriteByte(byte(r)) // Flush reports it
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(s, `\u%04x`, unit)
		}
	}
	return err
}

// OrNull is nil for a zero value, which JSON then shows as null.
func OrNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// Instant is how records write a time.
func Instant(t time.Time) string { return t.UTC().Format(time.RFC3339) }

// PrintDiff prints a change as a unified diff. Into a file or a pipe it goes byte for byte, so
// that patch can apply it.
func PrintDiff(s *term.Screen, change ops.Change, spell func(path string) string) {
	diff := change.Diff(func(path string) string { return source.Printable(spell(path)) })
	if !s.Terminal && !s.Color {
		fmt.Fprint(s, diff)
		return
	}
	looks := map[byte]term.Style{'+': term.Green, '-': term.Red, '@': term.Cyan}
	for line := range strings.Lines(diff) {
		s.Linef(looks[line[0]], "%s", strings.TrimRight(line, "\r\n"))
	}
}
