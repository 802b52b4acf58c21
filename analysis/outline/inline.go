package outline

import (
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// For one bracket or backtick goldmark may go through the whole paragraph. So each paragraph has
// a budget, in marks times bytes, after which its markup is taken as plain text. One of up to
// 16 KiB cannot run out.
const inlineBudget = 1 << 28

// budgeted stops an inline parser in a paragraph that has run out.
type budgeted struct{ parser.InlineParser }

func (b budgeted) Parse(block ast.Node, reader text.Reader, context parser.Context) ast.Node {
	total, lines := tallyOf(context), block.(ast.BlockNode).Source()
	count(&total.marks, 1, MaxInlineMarks, "it is past the limit of %d marks of inline markup")
	if total.block != block {
		total.block, total.spent = block, 0
	}
	if total.spent > inlineBudget {
		return nil
	}
	total.spent += lines[len(lines)-1].Stop - lines[0].Start
	return b.InlineParser.Parse(block, reader, context)
}

func (b budgeted) CloseBlock(block ast.Node, reader text.Reader, context parser.Context) {
	if closer, ok := b.InlineParser.(parser.CloseBlocker); ok {
		closer.CloseBlock(block, reader, context)
	}
}
