package outline

import (
	"slices"
	"strings"

	"planls/analysis/source"
)

// Ticked reports whether the box is marked as done.
func (b Box) Ticked() bool { return b.Mark == 'x' || b.Mark == 'X' }

// addBox reads a checkbox at the start of a line. Besides proper list items it takes what a
// reader would: a bullet that Markdown missed for want of a space, and a box in backticks.
func (b *builder) addBox(line Line) {
	rest := b.In(line.Span)
	if line.Quoted || rest == "" {
		return
	}
	if !line.Item {
		if rest[0] != '-' && rest[0] != '*' && rest[0] != '+' {
			return
		}
		rest = strings.TrimLeft(rest[1:], " \t")
		line.Depth++
	}
	rest, inCode := strings.CutPrefix(rest, "`")
	box := Box{Span: source.At(line.End - len(rest)), Depth: line.Depth}
	switch {
	case strings.HasPrefix(rest, "[]") && !inCode:
		box.Mark, rest = ' ', rest[2:]
	case len(rest) >= 3 && rest[0] == '[' && rest[2] == ']' && strings.IndexByte(" xX/-~>!?", rest[1]) >= 0:
		box.Mark, rest = rest[1], rest[3:]
	case strings.HasPrefix(rest, "[✓]"), strings.HasPrefix(rest, "[✔]"), strings.HasPrefix(rest, "[✅]"):
		box.Mark, rest = 'x', rest[len("[✓]"):]
	default:
		return
	}
	if strings.HasPrefix(rest, "(") || strings.HasPrefix(rest, "[") {
		return // a link whose text happens to be "x"
	}
	box.Span.End = line.End - len(rest)
	if inCode {
		rest = strings.TrimPrefix(rest, "`")
	}
	box.Text = source.Span{Start: line.End - len(rest), End: line.End}.Trim(b.Text)
	b.Boxes = append(b.Boxes, box)
}

// verbatimTags open what a reader sees as code, or not at all.
var verbatimTags = []string{"<!--", "<pre", "<code", "<script", "<style", "<textarea"}

// addBoxesInHTML takes the boxes that follow a tag such as <summary> with no blank line between.
func (b *builder) addBoxesInHTML(block source.Span) {
	html := b.In(block)
	if slices.ContainsFunc(verbatimTags, func(tag string) bool { return strings.Contains(html, tag) }) {
		return
	}
	for at := block.Start; at < block.End; at = source.NextLine(b.Text, at) {
		b.addBox(Line{Span: source.LineAt(b.Text, at).Trim(b.Text)})
	}
}
