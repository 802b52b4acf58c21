package cli

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"strconv"

	"golang.org/x/term"

	"planls/analysis/source"
)

// A screen is standard output as a person reads it. It is buffered: end with Flush, which also
// returns any error in writing.
type screen struct {
	*bufio.Writer
	terminal bool
	color    bool
	width    int // in cells; 0 if nothing is to be cut or wrapped
	height   int // 0 unless it is a terminal
}

// screen opens standard output. The colour mode is "always", "never" or "auto".
func (a *app) screen(colorMode string) *screen {
	s := &screen{Writer: bufio.NewWriterSize(a.stdout, 32<<10)}
	s.width, s.height, s.terminal = terminalSize(a.stdout)
	if columns, err := strconv.Atoi(a.env.Getenv("COLUMNS")); err == nil && columns > 0 {
		s.width = columns
	}
	s.color = colorMode == "always" || colorMode != "never" && s.terminal && a.env.Getenv("NO_COLOR") == "" && !a.dumbTerminal()
	return s
}

func (a *app) dumbTerminal() bool { return a.env.Getenv("TERM") == "dumb" }

func terminalSize(w io.Writer) (width, height int, terminal bool) {
	file, ok := w.(*os.File)
	if !ok {
		return 0, 0, false
	}
	width, height, err := term.GetSize(int(file.Fd()))
	return width, height, err == nil
}

// paint makes any text safe to print, and gives it a style if colour is on.
func (s *screen) paint(look style, text string) string {
	text = source.Printable(text)
	if !s.color || look == plain || text == "" {
		return text
	}
	return "\x1b[" + string(look) + "m" + text + "\x1b[0m"
}

// linef prints one line, in which no control character survives.
func (s *screen) linef(look style, format string, args ...any) {
	fmt.Fprintln(s, s.paint(look, fmt.Sprintf(format, args...)))
}

// printLines prints lines that are already painted.
func (s *screen) printLines(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(s, line)
	}
}
