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

// Past these limits goldmark's time or memory grows faster than its input.
const (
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
			nestingGuard{parser.NewBlockquoteParser()}, parser.NewSetextHeadingParser(), parser.NewThematicBreakParser(),
			parser.NewListParser(), parser.NewListItemParser(), parser.NewCodeBlockParser(), parser.NewATXHeadingParser(),
			parser.NewFencedCodeBlockParser(), parser.NewBlockquoteParser(), parser.NewHTMLBlockParser(), parser.NewParagraphParser(),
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

// nestingGuard is asked first whenever a quote or list may open, and never opens anything.
type nestingGuard struct{ parser.BlockParser }

func (nestingGuard) Trigger() []byte { return []byte(">-+*0123456789") }

func (nestingGuard) Open(parent ast.Node, _ text.Reader, context parser.Context) (ast.Node, parser.State) {
	if len(context.OpenedBlocks()) < MaxNesting {
		return nil, parser.NoChildren
	}
	depth := 0
	for ; parent != nil; parent = parent.Parent() {
		if kind := parent.Kind(); kind == ast.KindBlockquote || kind == ast.KindListItem {
			depth++
		}
	}
	if depth >= MaxNesting {
		panic(LimitError(fmt.Sprintf("it is nested past the limit of %d levels", MaxNesting)))
	}
	return nil, parser.NoChildren
}

// paragraphGuard sizes up a paragraph before it can turn into a table or link definitions.
type paragraphGuard struct{}

type tally struct{ cells, definitions int }

var tallyKey = parser.NewContextKey()

func (paragraphGuard) Transform(paragraph *ast.Paragraph, reader text.Reader, context parser.Context) {
	total := context.ComputeIfAbsent(tallyKey, func() any { return new(tally) }).(*tally)
	lines, columns, mayDefine := paragraph.Source(), 0, false
	for _, segment := range lines {
		line := reader.Source()[segment.Start:segment.Stop]
		if columns == 0 && len(lines) > 1 && len(bytes.TrimLeft(line, "|-: \t\r\n")) == 0 {
			columns = len(bytes.FieldsFunc(line, func(r rune) bool { return r != '-' }))
		}
		if reader.Source()[lines[0].Start] == '[' && bytes.Contains(line, []byte("]:")) {
			total.definitions, mayDefine = total.definitions+1, true
		}
	}
	if total.cells += columns * len(lines); total.cells > MaxTableCells {
		panic(LimitError(fmt.Sprintf("its tables are past the limit of %d cells", MaxTableCells)))
	}
	if total.definitions > MaxLinkDefinitions {
		panic(LimitError(fmt.Sprintf("it is past the limit of %d link definitions", MaxLinkDefinitions)))
	}
	if mayDefine {
		parser.LinkReferenceParagraphTransformer.Transform(paragraph, reader, context)
	}
}
