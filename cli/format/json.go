package format

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"time"
	"unicode/utf16"
	"unicode/utf8"
)

// writeJSON prints a value as pentimento does: indented by two, and in ASCII alone, which also
// keeps every control character from the terminal.
func writeJSON(w io.Writer, value any) error { return WriteIndentedJSON(w, value, "  ") }

// WriteIndentedJSON prints JSON in ASCII. With no indent it takes one line.
func WriteIndentedJSON(w io.Writer, value any, indent string) error {
	encoder := json.NewEncoder(asciiWriter{w})
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	return encoder.Encode(value)
}

// An asciiWriter escapes what is not printable ASCII in whole JSON values.
type asciiWriter struct{ io.Writer }

func (w asciiWriter) Write(encoded []byte) (int, error) {
	var escaped bytes.Buffer
	escaped.Grow(len(encoded))
	for rest := encoded; len(rest) > 0; {
		r, size := utf8.DecodeRune(rest)
		rest = rest[size:]
		if r <= '~' {
			escaped.WriteByte(byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&escaped, `\u%04x`, unit)
		}
	}
	_, err := escaped.WriteTo(w.Writer)
	return len(encoded), err
}

// orNull is nil for a zero value, which JSON then shows as null.
func orNull[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}

// Instant is how records write a time.
func Instant(t time.Time) string { return t.UTC().Format(time.RFC3339) }
