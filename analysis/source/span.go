// Package source locates things in a text: byte spans, lines and columns.
package source

import (
	"strings"
)

// BOM is the byte order mark, which some clients leave at the start of a text.
const BOM = "\uFEFF"

// A Span is the bytes from Start up to, but not including, End.
type Span struct{ Start, End int }

// At is the empty span at an offset, where an insertion goes.
func At(offset int) Span { return Span{offset, offset} }

// In returns the span's part of the text.
func (s Span) In(text string) string { return text[s.Start:s.End] }

// Empty reports whether the span holds no bytes.
func (s Span) Empty() bool { return s.Start >= s.End }

// Contains reports whether the byte at offset lies in the span.
func (s Span) Contains(offset int) bool { return s.Start <= offset && offset < s.End }

// Touches reports whether the spans overlap or meet, as a cursor at the end of a word does.
func (s Span) Touches(other Span) bool { return s.Start <= other.End && other.Start <= s.End }

// Trim narrows the span to leave out the white space around it.
func (s Span) Trim(text string) Span {
	trimmed := strings.TrimSpace(s.In(text)) // much faster than TrimFunc
	if trimmed == "" {
		return At(s.End)
	}
	s.Start += strings.Index(s.In(text), trimmed)
	return Span{s.Start, s.Start + len(trimmed)}
}

// TrimFunc narrows the span to leave out the leading and trailing characters that satisfy drop.
func (s Span) TrimFunc(text string, drop func(rune) bool) Span {
	s.Start = s.End - len(strings.TrimLeftFunc(s.In(text), drop))
	s.End = s.Start + len(strings.TrimRightFunc(s.In(text), drop))
	return s
}

// LineAt is the line that holds offset, without its ending or a byte order mark.
func LineAt(text string, offset int) Span {
	line := Span{offset, lineEnd(text, offset)}
	for line.Start > 0 && !endsLine(text[line.Start-1]) {
		line.Start--
	}
	if line.Start == 0 && strings.HasPrefix(text, BOM) {
		line.Start = len(BOM)
	}
	return line
}

func endsLine(c byte) bool { return c == '\n' || c == '\r' }

func lineEnd(text string, offset int) int {
	for offset < len(text) && !endsLine(text[offset]) {
		offset++
	}
	return offset
}

// NextLine is where the line after the one holding offset starts, or the end of the text.
func NextLine(text string, offset int) int {
	end := lineEnd(text, offset)
	if strings.HasPrefix(text[end:], "\r\n") {
		return end + 2
	}
	return min(end+1, len(text))
}

// WholeLines widens a span to the lines it lies on, the last one's ending included.
func WholeLines(text string, s Span) Span {
	return Span{LineAt(text, s.Start).Start, NextLine(text, s.End)}
}

// Ending is the line ending that new lines in the text should take: that of its first line.
func Ending(text string) string {
	if ending := text[LineAt(text, 0).End:NextLine(text, 0)]; ending != "" {
		return ending
	}
	return "\n"
}

// WithoutLoneCR turns each CR that ends a line by itself into LF. Offsets stay as they are.
func WithoutLoneCR(text string) string {
	if strings.IndexByte(text, '\r') < 0 || strings.Count(text, "\r") == strings.Count(text, "\r\n") {
		return text
	}
	return strings.NewReplacer("\r\n", "\r\n", "\r", "\n").Replace(text)
}
