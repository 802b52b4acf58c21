package outline

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"planls/analysis/source"
)

// verbatimTags open what a reader sees as code, or not at all.
var verbatimTags = []string{"<!--", "<pre", "<code", "<script", "<style", "<textarea"}

// addHTML takes links, an <h1>, and the boxes that follow a tag such as <summary> with no blank line between.
func (b *builder) addHTML(node ast.Node, block source.Span) {
	b.addComments(block)
	html := b.In(block)
	if mayNameMarkdown(html) {
		b.addLinks(node)
	}
	if strings.HasPrefix(html, "<!--") && !strings.Contains(html, "-->") {
		b.addUnclosed(source.Span{Start: block.Start, End: block.Start + len("<!--")}, block.End)
	}
	verbatim := len(html)
	for _, tag := range verbatimTags {
		if at := strings.Index(html[:verbatim], tag); at >= 0 {
			verbatim = at
		}
	}
	if at := max(strings.Index(html[:verbatim], "<h1"), strings.Index(html[:verbatim], "<H1")); at >= 0 {
		b.addHTMLTitle(source.Span{Start: block.Start + at, End: block.End})
	}
	for at := block.Start; at < block.End && verbatim == len(html); at = source.NextLine(b.Text, at) {
		b.addBox(Line{Span: source.LineAt(b.Text, at).Trim(b.Text)})
	}
}

func (b *builder) addHTMLTitle(from source.Span) {
	_, rest, _ := strings.Cut(b.In(from), ">")
	end := max(strings.Index(rest, "</h1>"), strings.Index(rest, "</H1>"))
	if end < 0 || len(b.Headings) > 0 { // only a title is worth the guess
		return
	}
	start := from.End - len(rest)
	b.Headings = append(b.Headings, Heading{
		Level: 1,
		Line:  source.Span{Start: source.LineAt(b.Text, from.Start).Start, End: source.LineAt(b.Text, start+end).End},
		Text:  source.Span{Start: start, End: start + end}.Trim(b.Text),
	})
}

// uncommented trims a line, and cuts off a comment that ends it or runs into it.
func (b *builder) uncommented(line source.Span, paragraph ast.BlockNode) source.Span {
	if b.inComment {
		n := strings.Index(b.In(line), "-->")
		if n < 0 {
			return source.At(line.Start)
		}
		line.Start, b.inComment = line.Start+n+len("-->"), false
	}
	line = line.Trim(b.Text)
	if !b.anyComment {
		return line
	}
	before, comment, found := strings.Cut(b.In(line), "<!--")
	if !found || strings.Count(before, "`")%2 == 1 {
		return line
	}
	b.addComments(line)
	if !strings.Contains(comment, "-->") && !b.noCloser {
		b.inComment = strings.Contains(b.Text[line.End:b.content(paragraph).End], "-->")
		b.noCloser = !b.inComment
	}
	if b.inComment || strings.HasSuffix(comment, "-->") {
		line.End = line.Start + len(before)
	}
	return line.Trim(b.Text)
}

func (b *builder) addComments(within source.Span) {
	for {
		_, rest, opened := strings.Cut(b.In(within), "<!--")
		comment, after, closed := strings.Cut(rest, "-->")
		if !opened || !closed {
			return
		}
		start := within.End - len(rest)
		b.Comments = append(b.Comments, source.Span{Start: start, End: start + len(comment)})
		within.Start = within.End - len(after)
	}
}
