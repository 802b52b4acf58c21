package outline

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

// Past these limits a small file takes seconds, or hundreds of megabytes.
const (
	MaxLines           = 100_000
	MaxContainers      = 100_000   // quotes and list items
	MaxNestedLines     = 1_000_000 // a line counts once for each quote and list item around it
	MaxInlineMarks     = 200_000   // brackets, backticks and emphasis, in the paragraphs that are searched for paths
	MaxPaths           = 25_000
	MaxNesting         = 100     // quotes and list items within each other
	MaxTableCells      = 200_000 // in one document, the padding of short rows included
	MaxLinkDefinitions = 2_000
)

// A LimitError names the limit that a document is past.
type LimitError string

func (e LimitError) Error() string { return string(e) }

// NewParser returns a CommonMark parser with tables that stops at the limits. Run it with [Tree].
func NewParser(options ...parser.Option) parser.Parser {
	return parser.New(append(options,
		parser.WithDefaultParsers(false), // the defaults look for link definitions in every paragraph
		parser.WithBlockParsers(inOrder[parser.BlockParser](
			parser.NewSetextHeadingParser(), parser.NewThematicBreakParser(),
			parser.NewListParser(), containerGuard{parser.NewListItemParser()}, parser.NewCodeBlockParser(), parser.NewATXHeadingParser(),
			parser.NewFencedCodeBlockParser(), containerGuard{parser.NewBlockquoteParser()},
			parser.NewHTMLBlockParser(), parser.NewParagraphParser(),
		)...),
		parser.WithInlineParsers(inOrder[parser.InlineParser](
			budgeted{parser.NewCodeSpanParser()}, budgeted{parser.NewLinkParser()}, budgeted{parser.NewAutoLinkParser()},
			budgeted{parser.NewRawHTMLParser()}, budgeted{parser.NewEmphasisParser()},
		)...),
		parser.WithParagraphTransformers(inOrder[parser.ParagraphTransformer](paragraphGuard{})...),
		parser.WithExtensions(extension.NewTableParser()),
	)...)
}

func inOrder[T any](values ...T) (ranked []util.PrioritizedValue[T]) {
	for i, value := range values {
		ranked = append(ranked, util.Prioritized(value, i+1))
	}
	return ranked
}

// Tree parses Markdown with a parser from [NewParser]. The error is a [LimitError].
func Tree(p parser.Parser, markdown string, options ...parser.ParseOption) (root ast.Node, err error) {
	if len(markdown) > MaxLines && strings.Count(markdown, "\n") > MaxLines {
		return nil, LimitError(fmt.Sprintf("it is past the limit of %d lines", MaxLines))
	}
	// goldmark cannot be told to stop, so the guards panic.
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case LimitError:
			err = cause
		default:
			panic(cause)
		}
	}()
	return p.Parse(util.StringToReadOnlyBytes(withPlainSpaces(markdown)), options...), nil
}

// withPlainSpaces mends the no-break space that some keyboards and pasted pages put after the
// mark of a heading or a list item. Offsets stay as they are.
func withPlainSpaces(markdown string) string {
	const noBreak = "\u00a0"
	if !strings.Contains(markdown, noBreak) {
		return markdown
	}
	var pairs []string
	for mark := range strings.SplitSeq("#-*+.)", "") {
		pairs = append(pairs, mark+noBreak, mark+"  ")
	}
	return strings.NewReplacer(pairs...).Replace(markdown)
}

// tally is what a document has used of its limits.
type tally struct {
	containers, nestedLines, cells, definitions int

	marks int      // of inline markup
	block ast.Node // the last that had any
	spent int      // of that block's budget
}

var tallyKey = parser.NewContextKey()

func tallyOf(context parser.Context) *tally {
	return context.ComputeIfAbsent(tallyKey, func() any { return new(tally) }).(*tally)
}

// count adds to a total, and stops the parse if that takes it past a limit.
func count(total *int, more, limit int, complaint string) {
	if *total += more; *total > limit {
		panic(LimitError(fmt.Sprintf(complaint, limit)))
	}
}

// containerGuard counts the quotes or list items that a parser opens, and the lines within them.
type containerGuard struct{ parser.BlockParser }

func (g containerGuard) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	node, state := g.BlockParser.Open(parent, reader, context)
	if node == nil {
		return nil, state
	}
	count(&tallyOf(context).containers, 1, MaxContainers, "it is past the limit of %d quotes and list items")
	if len(context.OpenedBlocks()) >= MaxNesting {
		for depth := 1; parent != nil; parent = parent.Parent() {
			if kind := parent.Kind(); kind == ast.KindBlockquote || kind == ast.KindListItem {
				count(&depth, 1, MaxNesting, "it is nested past the limit of %d levels")
			}
		}
	}
	return node, state
}

func (g containerGuard) Continue(node ast.Node, reader text.Reader, context parser.Context) parser.State {
	count(&tallyOf(context).nestedLines, 1, MaxNestedLines, "its lines times their nesting are past the limit of %d")
	return g.BlockParser.Continue(node, reader, context)
}

// paragraphGuard sizes up a paragraph before it can turn into a table or link definitions.
type paragraphGuard struct{}

func (paragraphGuard) Transform(paragraph *ast.Paragraph, reader text.Reader, context parser.Context) {
	lines, columns, definitions := paragraph.Source(), 0, 0
	for _, segment := range lines {
		line := reader.Source()[segment.Start:segment.Stop]
		if columns == 0 && len(lines) > 1 && len(bytes.TrimLeft(line, "|-: \t\r\n")) == 0 {
			columns = len(bytes.FieldsFunc(line, func(r rune) bool { return r != '-' }))
		}
		if reader.Source()[lines[0].Start] == '[' && bytes.Contains(line, []byte("]:")) {
			definitions++
		}
	}
	if columns > 0 {
		count(&tallyOf(context).cells, columns*len(lines), MaxTableCells, "its tables are past the limit of %d cells")
	}
	if definitions > 0 {
		count(&tallyOf(context).definitions, definitions, MaxLinkDefinitions, "it is past the limit of %d link definitions")
		parser.LinkReferenceParagraphTransformer.Transform(paragraph, reader, context)
	}
}
