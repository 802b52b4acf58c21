// Package inline reads the Markdown within one line, so that no editor has to.
package inline

import (
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	strike "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/util"

	"planls/analysis/source"
)

// A Style is how a span is set off. Where they nest, the innermost counts.
type Style string

// The styles.
const (
	Code     Style = "code"
	Strong   Style = "strong"
	Emphasis Style = "emphasis"
	Strike   Style = "strike"
)

// A Span is printable text in one style, or in none.
type Span struct {
	Text  string `json:"text"`
	Style Style  `json:"style,omitzero"`
}

// lineParser knows no block but the paragraph, so that "1. Add it" stays as it is. Nor does it know
// HTML, which in a plan is more often a type, as in Vec<T>.
var lineParser = sync.OnceValue(func() parser.Parser {
	return parser.New(
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
		parser.WithInlineParsers(
			util.Prioritized(parser.NewCodeSpanParser(), 1), util.Prioritized(parser.NewLinkParser(), 2), util.Prioritized(parser.NewEmphasisParser(), 3),
		),
		parser.WithExtensions(extension.NewStrikethroughParser()),
	)
})

// longest is the most bytes that are read as Markdown, since some of it takes quadratic time.
const longest = 4 << 10

// Spans divides a line by its styles. Links and images leave only their text.
func Spans(markdown string) []Span {
	markdown = strings.TrimSpace(source.Printable(markdown))
	if len(markdown) > longest || !strings.ContainsAny(markdown, "`*_~[\\&") {
		return add(nil, markdown, "")
	}
	text := []byte(markdown)
	return collect(nil, lineParser().Parse(text), text, "")
}

func collect(spans []Span, parent ast.Node, text []byte, style Style) []Span {
	for node := range parent.Children() {
		switch node := node.(type) {
		case *ast.Text:
			spans = add(spans, node.Value.Value(text), style)
		case *ast.CodeSpan:
			spans = add(spans, node.Value.Value(text), Code)
		case *ast.Strong:
			spans = collect(spans, node, text, Strong)
		case *ast.Emphasis:
			spans = collect(spans, node, text, Emphasis)
		case *strike.Strikethrough:
			spans = collect(spans, node, text, Strike)
		default:
			spans = collect(spans, node, text, style)
		}
	}
	return spans
}

func add(spans []Span, text string, style Style) []Span {
	text = source.Printable(text) // an entity may stand for a control character
	if last := len(spans) - 1; last >= 0 && spans[last].Style == style {
		spans[last].Text += text
	} else if text != "" {
		spans = append(spans, Span{text, style})
	}
	return spans
}

// Plain is the text of a line's spans.
func Plain(markdown string) string {
	var plain strings.Builder
	for _, span := range Spans(markdown) {
		plain.WriteString(span.Text)
	}
	return plain.String()
}
