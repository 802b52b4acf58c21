package cli

import (
	"strings"

	"github.com/rivo/uniseg"

	"planls/analysis/source"
)

// A cell is a piece of text in one style. Its text may hold anything: it is made safe when painted.
type cell struct {
	text string
	look style
}

// widthOf is how many terminal cells a text takes once painted.
func widthOf(text string) int {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > '~' }) {
		return len(text)
	}
	return uniseg.StringWidth(source.Printable(text))
}

// splitAt divides a text after the last whole character that fits in a width.
func splitAt(text string, width int) (head, rest string) {
	rest = text
	for state := -1; rest != ""; {
		_, after, cells, next := uniseg.FirstGraphemeClusterInString(rest, state)
		width -= cells
		if width < 0 {
			break
		}
		rest, state = after, next
	}
	return text[:len(text)-len(rest)], rest
}

// truncate cuts a text to a width, ending it in "..." if anything is lost.
func truncate(text string, width int) string {
	const ellipsis = "..."
	if widthOf(text) <= width {
		return text
	}
	head, _ := splitAt(source.Printable(text), width-len(ellipsis))
	return strings.TrimRight(head, " ") + ellipsis
}

// room is the width that is left after an indent, or 0 if there is no limit. However deep the
// indent, a few words still fit.
func (s *screen) room(indent int) int {
	const least = 16
	if s.width == 0 {
		return 0
	}
	return max(s.width-indent, least)
}

// fields paints cells two spaces apart, on as many lines of a width as it takes. Empty cells are
// left out and none is split, so that an id or a path can be copied.
func (s *screen) fields(width int, cells ...cell) []string {
	var lines []string
	used := 0
	for _, c := range cells {
		switch needed := widthOf(c.text); {
		case c.text == "":
		case lines == nil || width > 0 && used+len(gap)+needed > width:
			lines, used = append(lines, s.paint(c.look, c.text)), needed
		default:
			lines[len(lines)-1] += gap + s.paint(c.look, c.text)
			used += len(gap) + needed
		}
	}
	return lines
}

// wrap paints running text, broken into lines of a width where Unicode allows a break.
func (s *screen) wrap(width int, cells ...cell) []string {
	var whole strings.Builder
	ends := make([]int, len(cells))
	for i, c := range cells {
		whole.WriteString(source.Printable(c.text))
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
			line.WriteString(s.paint(cells[current].look, text[at:min(ends[current], span.End)]))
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

// indented puts one prefix before the first line and another before the rest.
func indented(first, rest string, lines []string) []string {
	for i, line := range lines {
		lines[i] = first + line
		if line == "" {
			lines[i] = strings.TrimRight(first, " ")
		}
		first = rest
	}
	return lines
}

// sentence prints text that wraps at the screen's edge.
func (s *screen) sentence(look style, text string) {
	s.printLines(s.wrap(s.room(0), cell{text, look})...)
}
