package source

import (
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// A Position is an offset with its line and columns, all from 0. It stays meaningful after
// the text is dropped, which is how closed plans are pointed into.
type Position struct {
	Offset int32
	Line   int32
	UTF8   int32 // column in bytes
	UTF16  int32 // column in UTF-16 code units
}

// A Range is a [Span] between two positions.
type Range struct{ Start, End Position }

// Span returns the range's bytes.
func (r Range) Span() Span { return Span{int(r.Start.Offset), int(r.End.Offset)} }

// An Encoding is the unit in which columns are counted.
type Encoding int

// The encodings that editors count in.
const (
	UTF16 Encoding = iota
	UTF8
)

// Column returns the position's column in the given unit.
func (p Position) Column(e Encoding) int {
	if e == UTF8 {
		return int(p.UTF8)
	}
	return int(p.UTF16)
}

// Lines converts between offsets and positions. LF, CRLF and a lone CR each end a line.
// It is not safe for concurrent use.
type Lines struct {
	text   string
	starts []int32
	last   Position // lets a walk along one very long line resume instead of starting over
}

// NewLines indexes a text.
func NewLines(text string) *Lines {
	plain := WithoutLoneCR(text)
	starts := make([]int32, 1, strings.Count(plain, "\n")+1)
	for offset := 0; ; {
		n := strings.IndexByte(plain[offset:], '\n')
		if n < 0 {
			return &Lines{text: text, starts: starts}
		}
		offset += n + 1
		starts = append(starts, int32(offset))
	}
}

// Position locates an offset, which is clamped to the text.
func (l *Lines) Position(offset int) Position {
	at := int32(max(0, min(offset, len(l.text))))
	line, exact := slices.BinarySearch(l.starts, at)
	if !exact {
		line--
	}
	from := Position{Offset: l.starts[line], Line: int32(line)}
	if l.last.Line == from.Line && l.last.Offset <= at {
		from = l.last
	}
	p := Position{Offset: at, Line: from.Line, UTF8: at - l.starts[line], UTF16: from.UTF16}
	for _, r := range l.text[from.Offset:at] {
		p.UTF16 += int32(utf16.RuneLen(r))
	}
	if int(at) == len(l.text) || utf8.RuneStart(l.text[at]) {
		l.last = p
	}
	return p
}

// Range locates a span.
func (l *Lines) Range(s Span) Range { return Range{l.Position(s.Start), l.Position(s.End)} }

// Offset finds a line and column. A column past the line's end means that end, a line past
// the last means the end of the text, and a column inside a character means its start.
func (l *Lines) Offset(line, column int, e Encoding) int {
	if line >= len(l.starts) {
		return len(l.text)
	}
	offset := int(l.starts[line])
	for offset < len(l.text) && !endsLine(l.text[offset]) {
		r, size := utf8.DecodeRuneInString(l.text[offset:])
		if e == UTF8 {
			column -= size
		} else {
			column -= utf16.RuneLen(r)
		}
		if column < 0 {
			break
		}
		offset += size
	}
	return offset
}
