package term

import (
	"strings"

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

// Cut shortens a run of cells to a width, ending it in "..." if anything is lost. With no room for a word it gives none.
func Cut(width int, cells []Cell) (kept []Cell) {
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

// PaintAll is [Screen.Paint] for cells side by side.
func (s *Screen) PaintAll(cells []Cell) string {
	var line strings.Builder
	for _, c := range cells {
		line.WriteString(s.Paint(c.Look, c.Text))
	}
	return line.String()
}
