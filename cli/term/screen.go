// Package term draws on a terminal: styles, wrapped text, tables, Markdown, the pager and progress.
package term

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strconv"

	"golang.org/x/term"

	"planls/analysis/source"
)

// A Screen is standard output as a person reads it. It is buffered, and Flush returns any error in writing.
type Screen struct {
	*bufio.Writer
	out      io.Writer
	Terminal bool
	Redraws  bool // it is a terminal that understands escape sequences
	Color    bool
	Width    int // in cells; 0 if nothing is to be cut or wrapped
	Height   int // 0 unless it is a terminal
}

// NewScreen opens an output. The colour mode is "always", "never" or "auto".
func NewScreen(out io.Writer, getenv func(string) string, colorMode string) *Screen {
	s := &Screen{Writer: bufio.NewWriterSize(out, 32<<10), out: out}
	if file, ok := out.(*os.File); ok {
		if width, height, err := term.GetSize(int(file.Fd())); err == nil {
			s.Width, s.Height, s.Terminal = width, height, true
		}
	}
	s.Redraws = s.Terminal && getenv("TERM") != "dumb"
	if columns, err := strconv.Atoi(getenv("COLUMNS")); err == nil && columns > 0 {
		s.Width = columns
	}
	s.Color = colorMode == "always" || colorMode != "never" && s.Redraws && getenv("NO_COLOR") == ""
	return s
}

// Paint makes any text safe to print, and gives it a style if colour is on.
func (s *Screen) Paint(look Style, text string) string {
	text = source.Printable(text)
	if !s.Color || look == Plain || text == "" {
		return text
	}
	return "\x1b[" + string(look) + "m" + text + "\x1b[0m"
}

// Linef prints one line, in which no control character survives.
func (s *Screen) Linef(look Style, format string, args ...any) {
	fmt.Fprintln(s, s.Paint(look, fmt.Sprintf(format, args...)))
}

// PrintLines prints lines that are already painted.
func (s *Screen) PrintLines(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(s, line)
	}
}
