package outline

import (
	"slices"

	"github.com/yuin/goldmark/v2/ast"
	tableast "github.com/yuin/goldmark/v2/extension/ast"

	"planls/analysis/source"
)

func (b *builder) addTable(node *tableast.Table) {
	rows := []ast.Node{node.FirstChild()}
	if body := node.FirstChild().NextSibling(); body != nil {
		rows = slices.AppendSeq(rows, body.Children())
	}
	table := Table{Rows: make([][]source.Span, len(rows))}
	for i, row := range rows {
		table.Rows[i] = make([]source.Span, 0, row.ChildCount())
		for child := row.FirstChild(); child != nil; child = child.NextSibling() {
			if cell := child.(ast.BlockNode); len(cell.Source()) > 0 {
				table.Rows[i] = append(table.Rows[i], b.content(cell))
				b.keepIfItHasPaths(cell)
			}
		}
	}
	first, last := b.base+rows[0].Pos(), b.base+rows[len(rows)-1].Pos()
	if len(rows) == 1 {
		last = source.NextLine(b.Text, last)
	}
	table.Span = source.Span{Start: first, End: source.LineAt(b.Text, last).End}
	b.Tables = append(b.Tables, table)
}
