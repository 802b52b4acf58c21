package cli

import (
	"strconv"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	tableast "github.com/yuin/goldmark/v2/extension/ast"

	"planls/analysis/outline"
	"planls/analysis/source"
)

// markdown renders a plan's text as painted lines. Headings, boxes and code keep their marks, so
// that the result reads as well without colour, as when an agent is the reader.
func (s *screen) markdown(text string) []string {
	text = source.WithoutLoneCR(text)
	r := renderer{s, []byte(text)}
	root, err := outline.Tree(outline.NewParser(), text)
	if err != nil {
		return r.verbatim(text, plain)
	}
	return r.blocks(root, 0, false)
}

type renderer struct {
	*screen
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
		mark := cell{strings.Repeat("#", node.Level) + " ", bold}
		return r.running(append([]cell{mark}, r.inline(node, bold)...), margin)
	case *ast.Paragraph:
		return r.running(r.inline(node, plain), margin)
	case *ast.List:
		return r.list(node, margin)
	case *ast.Blockquote:
		mark := r.paint(dim, ">") + " "
		return indented(mark, mark, r.blocks(node, margin+len("> "), false))
	case *ast.CodeBlock:
		return indented("    ", "    ", r.verbatim(node.Value.Str(r.source), cyan))
	case *ast.HTMLBlock:
		return r.verbatim(node.Value.Str(r.source), dim)
	case *ast.ThematicBreak:
		return []string{r.paint(dim, "---")}
	case *tableast.Table:
		return r.grid(node, margin)
	}
	return nil
}

func (r renderer) verbatim(text string, look style) (lines []string) {
	for line := range strings.Lines(text) {
		lines = append(lines, r.paint(look, strings.ReplaceAll(strings.TrimRight(line, " \r\n"), "\t", "    ")))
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
		lines = append(lines, indented(mark, strings.Repeat(" ", len(mark)), content)...)
	}
	return lines
}

// grid lays a table out in columns, or as labelled lines if it is too wide. It cuts nothing.
func (r renderer) grid(table *tableast.Table, margin int) (lines []string) {
	var columns []column
	for heading := range table.FirstChild().Children() {
		columns = append(columns, column{heading: textOf(r.inline(heading, plain))})
	}
	var rows [][]cell
	if body := table.FirstChild().NextSibling(); body != nil {
		for row := range body.Children() {
			var cells []cell
			for content := range row.Children() {
				cells = append(cells, cell{textOf(r.inline(content, plain)), plain})
			}
			rows = append(rows, cells[:min(len(cells), len(columns))])
		}
	}
	if lines, fits := r.aligned(columns, rows, r.room(margin)); fits {
		return lines
	} else if len(rows) == 0 {
		return r.fields(r.room(margin), headings(columns)...)
	}
	for _, row := range rows {
		mark := "- "
		for i, c := range row {
			if c.text != "" {
				labelled := r.wrap(r.room(margin+len("    ")), cell{columns[i].heading + ": ", bold}, c)
				lines, mark = append(lines, indented(mark, "    ", labelled)...), "  "
			}
		}
	}
	return lines
}

// The two line breaks, as they stand among inline cells.
var softBreak, hardBreak = cell{text: "\n"}, cell{text: "\n\n"}

// running wraps inline text. Plans often put one labelled fact on each line of a paragraph, so the
// author's breaks stay until a line is too long for the screen.
func (r renderer) running(cells []cell, margin int) (lines []string) {
	room, start, used := r.room(margin), 0, 0
	for i, c := range cells {
		if c == hardBreak || c == softBreak && (room == 0 || used <= room) {
			lines, start, used = append(lines, r.wrap(room, cells[start:i]...)...), i+1, 0
		} else {
			used += widthOf(c.text)
		}
	}
	return append(lines, r.wrap(room, cells[start:]...)...)
}

func (r renderer) inline(parent ast.Node, look style) []cell {
	return r.appendInline(nil, parent, look)
}

func (r renderer) appendInline(cells []cell, parent ast.Node, look style) []cell {
	for node := range parent.Children() {
		switch node := node.(type) {
		case *ast.Text:
			cells = append(cells, cell{node.Value.Value(r.source), look})
			if node.HardLineBreak() {
				cells = append(cells, hardBreak)
			} else if node.SoftLineBreak() {
				cells = append(cells, softBreak)
			}
		case *ast.CodeSpan:
			cells = append(cells, cell{"`" + node.Value.Value(r.source) + "`", look.with(cyan)})
		case *ast.Strong:
			cells = r.appendInline(cells, node, look.with(bold))
		case *ast.Emphasis:
			cells = r.appendInline(cells, node, look.with(italic))
		case *ast.Link:
			cells = r.appendLink(cells, node, look)
		case *ast.Image:
			cells = append(r.appendInline(cells, node, look), cell{" (" + node.Destination.Value(r.source) + ")", dim})
		case *ast.AutoLink:
			cells = append(cells, cell{node.Label.Value(r.source), look.with(underline)})
		case *ast.RawHTML:
			cells = append(cells, cell{node.Value.Value(r.source), look})
		}
	}
	return cells
}

// appendLink follows a link's text by its destination, unless that says the same.
func (r renderer) appendLink(cells []cell, link *ast.Link, look style) []cell {
	start, destination := len(cells), link.Destination.Value(r.source)
	cells = r.appendInline(cells, link, look.with(underline))
	if strings.Trim(textOf(cells[start:]), "`") != destination {
		cells = append(cells, cell{" (" + destination + ")", dim})
	}
	return cells
}

func textOf(cells []cell) string {
	var text strings.Builder
	for _, c := range cells {
		text.WriteString(c.text)
	}
	return text.String()
}
