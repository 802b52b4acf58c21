package term

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	tableast "github.com/yuin/goldmark/v2/extension/ast"

	"planls/analysis/outline"
	"planls/analysis/source"
)

// Markdown renders a plan's text as painted lines. Headings, boxes and code keep their marks, so
// that the result reads as well without colour, as when an agent is the reader.
func (s *Screen) Markdown(text string) []string {
	text = source.WithoutLoneCR(text)
	r := renderer{s, []byte(text)}
	root, err := outline.Tree(outline.NewParser(), text)
	if err != nil {
		return r.verbatim(text, Plain)
	}
	return r.blocks(root, 0, false)
}

type renderer struct {
	*Screen
	source []byte
}

// blocks renders a node's children for a margin that the caller adds.
func (r renderer) blocks(parent ast.Node, margin int, tight bool) (lines []string) {
	for node := range parent.Children() {
		block := r.block(node, margin)
		if len(lines) > 0 && len(block) > 0 && !tight {
			lines = append(lines, "")
		}
		lines = append(lines, block...)
	}
	return lines
}

func (r renderer) block(node ast.Node, margin int) []string {
	switch node := node.(type) {
	case *ast.Heading:
		mark := Cell{strings.Repeat("#", node.Level) + " ", Bold}
		return r.running(append([]Cell{mark}, r.inline(node, Bold)...), margin)
	case *ast.Paragraph:
		return r.running(r.inline(node, Plain), margin)
	case *ast.List:
		return r.list(node, margin)
	case *ast.Blockquote:
		mark := r.Paint(Dim, ">") + " "
		return Indented(mark, mark, r.blocks(node, margin+len("> "), false))
	case *ast.CodeBlock:
		return Indented("    ", "    ", r.verbatim(node.Value.Str(r.source), Cyan))
	case *ast.HTMLBlock:
		return r.verbatim(node.Value.Str(r.source), Dim)
	case *ast.ThematicBreak:
		return []string{r.Paint(Dim, "---")}
	case *tableast.Table:
		return r.grid(node, margin)
	}
	return nil
}

func (r renderer) verbatim(text string, look Style) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, r.Paint(look, strings.ReplaceAll(strings.TrimRight(line, " \r\n"), "\t", "    ")))
	}
	return lines
}

func (r renderer) list(list *ast.List, margin int) (lines []string) {
	number := list.Start
	for item := range list.Children() {
		mark := "- "
		if list.IsOrdered() {
			mark, number = strconv.Itoa(number)+". ", number+1
		}
		if len(lines) > 0 && !list.IsTight {
			lines = append(lines, "")
		}
		content := r.blocks(item, margin+len(mark), list.IsTight)
		if len(content) == 0 {
			content = []string{""}
		}
		lines = append(lines, Indented(mark, strings.Repeat(" ", len(mark)), content)...)
	}
	return lines
}

// grid lays a table out in columns, or as labelled lines if it is too wide. It cuts nothing.
func (r renderer) grid(table *tableast.Table, margin int) (lines []string) {
	var columns []Column
	for heading := range table.FirstChild().Children() {
		columns = append(columns, Column{Heading: textOf(r.inline(heading, Plain))})
	}
	var rows [][]Cell
	if body := table.FirstChild().NextSibling(); body != nil {
		for row := range body.Children() {
			var cells []Cell
			for content := range row.Children() {
				cells = append(cells, Cell{textOf(r.inline(content, Plain)), Plain})
			}
			rows = append(rows, cells[:min(len(cells), len(columns))])
		}
	}
	if lines, fits := r.aligned(columns, rows, r.Room(margin)); fits {
		return lines
	} else if len(rows) == 0 {
		return r.Fields(r.Room(margin), headings(columns)...)
	}
	for _, row := range rows {
		mark := "- "
		for i, c := range row {
			if c.Text != "" {
				labelled := r.Wrap(r.Room(margin+len("    ")), Cell{columns[i].Heading + ": ", Bold}, c)
				lines, mark = append(lines, Indented(mark, "    ", labelled)...), "  "
			}
		}
	}
	return lines
}

// The two line breaks, as they stand among inline cells.
var softBreak, hardBreak = Cell{Text: "\n"}, Cell{Text: "\n\n"}

// running wraps inline text. Plans often put one labelled fact on each line of a paragraph, so the
// author's breaks stay until a line is too long for the screen.
func (r renderer) running(cells []Cell, margin int) (lines []string) {
	room, start, used := r.Room(margin), 0, 0
	for i, c := range cells {
		if c == hardBreak || c == softBreak && (room == 0 || used <= room) {
			lines, start, used = append(lines, r.Wrap(room, cells[start:i]...)...), i+1, 0
		} else {
			used += WidthOf(c.Text)
		}
	}
	return append(lines, r.Wrap(room, cells[start:]...)...)
}

func (r renderer) inline(parent ast.Node, look Style) []Cell {
	return r.appendInline(nil, parent, look)
}

func (r renderer) appendInline(cells []Cell, parent ast.Node, look Style) []Cell {
	for node := range parent.Children() {
		switch node := node.(type) {
		case *ast.Text:
			cells = append(cells, Cell{node.Value.Value(r.source), look})
			if node.HardLineBreak() {
				cells = append(cells, hardBreak)
			} else if node.SoftLineBreak() {
				cells = append(cells, softBreak)
			}
		case *ast.CodeSpan:
			cells = append(cells, Cell{"`" + node.Value.Value(r.source) + "`", look.With(Cyan)})
		case *ast.Strong:
			cells = r.appendInline(cells, node, look.With(Bold))
		case *ast.Emphasis:
			cells = r.appendInline(cells, node, look.With(Italic))
		case *ast.Link:
			cells = r.appendLink(cells, node, look)
		case *ast.Image:
			cells = append(r.appendInline(cells, node, look), Cell{" (" + node.Destination.Value(r.source) + ")", Dim})
		case *ast.AutoLink:
			cells = append(cells, Cell{node.Label.Value(r.source), look.With(Underline)})
		case *ast.RawHTML:
			cells = append(cells, Cell{node.Value.Value(r.source), look})
		}
	}
	return cells
}

// appendLink follows a link's text by its destination, unless that says the same.
func (r renderer) appendLink(cells []Cell, link *ast.Link, look Style) []Cell {
	start, destination := len(cells), link.Destination.Value(r.source)
	cells = r.appendInline(cells, link, look.With(Underline))
	if strings.Trim(textOf(cells[start:]), "`") != destination {
		cells = append(cells, Cell{" (" + destination + ")", Dim})
	}
	return cells
}
