package transcripts

import "bytes"

const (
	maxString       = 32 << 10 // bytes kept of each string in a long line
	maxLateString   = 1 << 10  // the same, once half of maxAbridgedLine is used up
	maxAbridgedLine = 2 << 20  // a line that is longer even so is skipped
)

// An abridger shortens a line of JSON, which it is given in pieces, by cutting its long strings.
// Lines of many megabytes are images and file contents; the fields that matter are short.
type abridger struct {
	out      []byte
	inString bool
	room     int  // for more of the current string; negative once it has been cut
	escaped  bool // the last piece ended in a backslash that applies to the next byte
}

// line returns the abridged line, or nothing if it is still too long.
func (a *abridger) line() []byte {
	if a.overflowed() {
		return nil
	}
	return a.out
}

func (a *abridger) overflowed() bool { return len(a.out) > maxAbridgedLine }

func (a *abridger) write(piece []byte) {
	for len(piece) > 0 && !a.overflowed() {
		quote := a.nextQuote(piece)
		a.keep(piece[:quote])
		if quote == len(piece) {
			return
		}
		a.out, piece = append(a.out, '"'), piece[quote+1:]
		a.inString, a.room = !a.inString, maxString
		if len(a.out) > maxAbridgedLine/2 {
			a.room = maxLateString
		}
	}
}

// nextQuote finds the first quotation mark that is not escaped, or else the end of the piece.
func (a *abridger) nextQuote(piece []byte) int {
	from := 0
	if a.escaped {
		from = 1
	}
	for {
		run, _, found := bytes.Cut(piece[from:], []byte(`"`))
		a.escaped = (len(run)-len(bytes.TrimRight(run, `\`)))%2 == 1
		if !found || !a.escaped {
			return from + len(run)
		}
		from += len(run) + 1
	}
}

func (a *abridger) keep(text []byte) {
	switch {
	case !a.inString || len(text) <= a.room:
		a.out, a.room = append(a.out, text...), a.room-len(text)
	case a.room >= 0:
		a.out, a.room = trimEscape(append(a.out, text[:a.room]...)), -1
	}
}

// trimEscape drops the end of a string if it may be the first part of an escape sequence.
func trimEscape(text []byte) []byte {
	tail := len(text) - len(`\u000`)
	if i := bytes.IndexByte(text[tail:], '\\'); i >= 0 {
		return bytes.TrimRight(text[:tail+i], `\`)
	}
	return text
}
