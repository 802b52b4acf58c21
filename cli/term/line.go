package term

import (
	"strings"

	"github.com/rivo/uniseg"

	"planls/analysis/inline"
	"planls/analysis/source"
)

// Inline reads a line of Markdown. Code keeps its backticks, as in a rendered plan, since colour may be off.
func (s Style) Inline(markdown string) (cells []Cell) {
	looks := map[inline.Style]Style{inline.Code: Cyan, inline.Strong: Bold, inline.Emphasis: Italic, inline.Strike: Struck}
	for _, span := range inline.Spans(markdown) {
		if span.Style == inline.Code {
			span.Text = "`" + span.Text + "`"
		}
		cells = append(cells, s.With(looks[span.Style]).Cell(span.Text))
	}
	return cells
}

// TotalWidth is [WidthOf] for cells side by side.
func TotalWidth(cells []Cell) int { return WidthOf(textOf(cells)) }

// cut shortens a run of cells to a width, ending it in "..." if anything is lost. With no room for a word it gives none.
func cut(width int, cells []Cell) (kept []Cell) {
	const ellipsis, least = "...", 10
	if TotalWidth(cells) <= width {
		return cells
	} else if width < least {
		return nil
	}
	width -= len(ellipsis)
	for _, c := range cells {
		head, rest := splitAt(source.Printable(c.Text), width)
		if rest != "" {
			return append(kept, c.Look.Cell(strings.TrimRight(head, " ")+ellipsis))
		}
		kept, width = append(kept, c), width-WidthOf(head)
	}
	return kept
}

// Fitted paints cells side by side, cut or padded to a width.
func (s *Screen) Fitted(width int, cells ...Cell) (line string) {
	cells = cut(width, cells)
	for _, c := range cells {
		line += s.Paint(c.Look, c.Text)
	}
	return line + strings.Repeat(" ", max(0, width-TotalWidth(cells)))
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

func textOf(cells []Cell) string {
	var text strings.Builder
	for _, c := range cells {
		text.WriteString(c.Text)
	}
	return text.String()
}
