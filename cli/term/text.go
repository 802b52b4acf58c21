package term

import (
	"strings"

	"github.com/rivo/uniseg"

	"planls/analysis/source"
)

// Bracketed writes a list as "[a, b]", and an empty one as nothing.
func Bracketed(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return "[" + strings.Join(words, ", ") + "]"
}

// A Cell is a piece of text in one style. Its text may hold anything: it is made safe when painted.
type Cell struct {
	Text string
	Look Style
}

// WidthOf is how many terminal cells a text takes once painted.
func WidthOf(text string) int {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) {
		return len(text)
	}
	return uniseg.StringWidth(source.Printable(text))
}

// Room is the width that is left after an indent, or 0 if there is no limit. However deep the
// indent, a few words still fit.
func (s *Screen) Room(indent int) int {
	const least = 16
	if s.Width == 0 {
		return 0
	}
	return max(s.Width-indent, least)
}

// Fields paints cells two spaces apart, on as many lines of a width as it takes. Empty cells are
// left out and none is split, so that an id or a path can be copied.
func (s *Screen) Fields(width int, cells ...Cell) []string {
	var lines []string
	used := 0
	for _, c := range cells {
		switch needed := WidthOf(c.Text); {
		case c.Text == "":
		case lines == nil || width > 0 && used+len(Gap)+needed > width:
			lines, used = append(lines, s.Paint(c.Look, c.Text)), needed
		default:
			lines[len(lines)-1] += Gap + s.Paint(c.Look, c.Text)
			used += len(Gap) + needed
		}
	}
	return lines
}

// Wrap paints running text, broken into lines of a width where Unicode allows a break.
func (s *Screen) Wrap(width int, cells ...Cell) []string {
	var whole strings.Builder
	ends := make([]int, len(cells))
	for i, c := range cells {
		whole.WriteString(source.Printable(c.Text))
		ends[i] = whole.Len()
	}
	text, current := whole.String(), 0
	var lines []string
	for _, span := range breakLines(text, width) {
		var line strings.Builder
		for at := span.Start; at < span.End; at = min(ends[current], span.End) {
			for ends[current] <= at {
				current++
			}
			line.WriteString(s.Paint(cells[current].Look, text[at:min(ends[current], span.End)]))
		}
		lines = append(lines, line.String())
	}
	return lines
}

// breakLines finds the lines of a text, without the spaces between them. It breaks at spaces and
// around wide characters, so that hyphenated ids and paths stay whole if they fit on a line.
func breakLines(text string, width int) (lines []source.Span) {
	if width == 0 {
		return []source.Span{{End: len(text)}}
	}
	start, used := 0, 0
	breakAt, usedAtBreak := 0, 0
	for rest, state := text, -1; rest != ""; {
		at := len(text) - len(rest)
		var cluster string
		var boundaries int
		cluster, rest, boundaries, state = uniseg.StepString(rest, state)
		cells := boundaries >> uniseg.ShiftWidth
		if cluster != " " && used > 0 && used+cells > width {
			if breakAt <= start {
				breakAt, usedAtBreak = at, used
			}
			lines = append(lines, source.Span{Start: start, End: start + len(strings.TrimRight(text[start:breakAt], " "))})
			start, used = breakAt, used-usedAtBreak
		}
		used += cells
		if cluster == " " || cells > 1 && boundaries&uniseg.MaskLine != uniseg.LineDontBreak {
			breakAt, usedAtBreak = len(text)-len(rest), used
		}
	}
	return append(lines, source.Span{Start: start, End: len(text)})
}

// Indented puts one prefix before the first line and another before the rest.
func Indented(first, rest string, lines []string) []string {
	for i, line := range lines {
		lines[i] = first + line
		if line == "" {
			lines[i] = strings.TrimRight(first, " ")
		}
		first = rest
	}
	return lines
}

// Hanging wraps text at the screen's edge, with one indent for the first line and another for the rest.
func (s *Screen) Hanging(first, rest string, cells ...Cell) []string {
	return Indented(first, rest, s.Wrap(s.Room(len(rest)), cells...))
}

// Sentence prints text that wraps at the screen's edge.
func (s *Screen) Sentence(look Style, text string) {
	s.PrintLines(s.Wrap(s.Room(0), Cell{text, look})...)
}

// Cell is a text in this style.
func (s Style) Cell(text string) Cell { return Cell{text, s} }
