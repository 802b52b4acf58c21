package outline

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	tableast "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"planls/analysis/source"
)

// goldmark parses blocks first and inline markup second. Only paths are wanted from the
// second pass, which costs as much as the first, so the outline is collected between the two
// and every block that can hold no path is emptied.

var builderKey = parser.NewContextKey()

var outliner = sync.OnceValue(func() parser.Parser {
	return NewParser(parser.WithInlineParsers(util.Prioritized[parser.InlineParser](betweenPasses{}, 0)))
})

// Parse outlines the Markdown that starts at offset body. The error is a [LimitError].
func Parse(document string, body int) (*Outline, error) {
	b := &builder{Outline: &Outline{Text: document}, base: body}
	b.addComments(source.Span{End: body}) // some may stand above the header
	context := parser.NewContext()
	context.Set(builderKey, b)
	root, err := Tree(outliner(), source.WithoutLoneCR(document[body:]), parser.WithContext(context))
	if err != nil {
		return nil, err
	}
	b.collect(root, context) // for a document with no text, which has no second pass
	b.closeSections()
	for _, block := range b.withPaths {
		b.addPaths(block)
	}
	b.addUnusedDefinitions()
	if len(b.Paths) > MaxPaths {
		return nil, LimitError(fmt.Sprintf("it is past the limit of %d paths to Markdown files", MaxPaths))
	}
	slices.SortStableFunc(b.Paths, func(a, b Path) int { return a.Whole.Start - b.Whole.Start })
	return b.Outline, nil
}

// betweenPasses parses nothing. Its first CloseBlock is the earliest call that goldmark makes
// once the blocks are complete.
type betweenPasses struct{}

func (betweenPasses) Trigger() []byte                                      { return nil }
func (betweenPasses) Parse(ast.Node, text.Reader, parser.Context) ast.Node { return nil }

func (betweenPasses) CloseBlock(first ast.Node, _ text.Reader, context parser.Context) {
	context.Get(builderKey).(*builder).collect(first, context)
}

// collect outlines the document that a node is in, once.
func (b *builder) collect(node ast.Node, context parser.Context) {
	if b.collected {
		return
	}
	b.collected = true
	b.linksByLabel = slices.ContainsFunc(context.LinkDefinitions(), func(d parser.LinkDefinition) bool {
		return mayNameMarkdown(string(d.Destination()))
	})
	b.anyComment = strings.Contains(b.Text, "<!--")
	b.Lines = make([]Line, 0, strings.Count(b.Text, "\n")/2)
	b.Boxes = make([]Box, 0, min(cap(b.Lines), strings.Count(b.Text, "] ")))
	b.Headings = make([]Heading, 0, min(cap(b.Lines), strings.Count(b.Text, "# ")))
	b.addChildren(node.OwnerDocument(), Line{})
}

type builder struct {
	*Outline
	base         int // where goldmark's offsets start in the text
	collected    bool
	linksByLabel bool // a link may name a file without spelling it out
	anyComment   bool
	inComment    bool // an inline comment runs on from the line before
	noCloser     bool // the rest of the paragraph has been searched for the end of one
	anyDoubtful  bool // some box has had that mark
	withPaths    []ast.BlockNode
	definitions  []ast.Node // such as "[label]: x.md"
}

func (b *builder) span(start, stop int) source.Span {
	return source.Span{Start: b.base + start, End: b.base + stop}
}

func (b *builder) content(block ast.BlockNode) source.Span {
	segments := block.Source()
	return b.span(segments[0].Start, segments[len(segments)-1].Stop).Trim(b.Text)
}

// addChildren walks the blocks under parent. The line carries the nesting reached so far.
func (b *builder) addChildren(parent ast.Node, nesting Line) {
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.Paragraph:
			b.addParagraph(node, nesting)
		case *ast.Heading:
			b.addHeading(node, nesting)
		case *tableast.Table:
			b.addTable(node)
		case *ast.HTMLBlock:
			if lines := node.Value.Segments(); len(lines) > 0 {
				b.addHTML(node, b.span(lines[0].Start, lines[len(lines)-1].Stop))
			}
		case *ast.CodeBlock:
			b.addFence(node)
		case *ast.LinkReferenceDefinition:
			b.definitions = append(b.definitions, node)
		case *ast.ListItem:
			b.addChildren(node, Line{Depth: nesting.Depth + 1, Item: true, Quoted: nesting.Quoted})
		case *ast.Blockquote:
			b.addChildren(node, Line{Depth: nesting.Depth, Item: nesting.Item, Quoted: true})
		case *ast.List:
			first := len(b.Boxes)
			if b.addChildren(node, nesting); b.anyDoubtful {
				b.settleBoxes(first, nesting.Depth+1)
			}
		}
		nesting.Item = false
	}
}

func (b *builder) addParagraph(paragraph ast.BlockNode, line Line) {
	b.inComment, b.noCloser = false, false
	for _, segment := range paragraph.Source() {
		line.Span = b.uncommented(b.span(segment.Start, segment.Stop), paragraph)
		if !line.Empty() {
			b.Lines = append(b.Lines, line)
			b.addBox(line)
		}
		line.Item = false
	}
	b.keepIfItHasPaths(paragraph)
}

func (b *builder) addHeading(heading *ast.Heading, nesting Line) {
	if len(heading.Source()) == 0 {
		return
	}
	h := Heading{Level: heading.Level, Text: b.content(heading)}
	h.Line = source.Span{Start: source.LineAt(b.Text, h.Text.Start).Start, End: source.LineAt(b.Text, h.Text.End).End}
	underlined := !strings.Contains(b.Text[h.Line.Start:h.Text.Start], "#")
	if underlined {
		h.Line.End = source.LineAt(b.Text, source.NextLine(b.Text, h.Line.End)).End
	}
	// A rule typed straight under some text is not meant to make a heading of it.
	if _, labelled := b.Label(h.Text); underlined && (nesting.Depth > 0 || len(heading.Source()) > 1 || labelled && h.Level == 2) {
		b.addParagraph(heading, nesting)
		return
	}
	if !nesting.Quoted {
		b.Headings = append(b.Headings, h)
	}
	b.keepIfItHasPaths(heading)
}

func (b *builder) closeSections() {
	for i := range b.Headings {
		h := &b.Headings[i]
		h.Section = source.Span{Start: h.Line.Start, End: len(b.Text)}
		for h.outer = i - 1; h.outer >= 0 && b.Headings[h.outer].Level >= h.Level; h.outer = b.Headings[h.outer].outer {
			b.Headings[h.outer].Section.End = h.Line.Start
		}
	}
}

func (b *builder) keepIfItHasPaths(block ast.BlockNode) {
	if len(block.Source()) == 0 {
		return
	}
	if content := b.In(b.content(block)); mayNameMarkdown(content) || b.linksByLabel && strings.Contains(content, "[") {
		b.withPaths = append(b.withPaths, block)
	} else {
		block.SetSource(nil)
	}
}
