package outline

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"

	"planls/analysis/source"
)

// An Unclosed is a code fence or a comment that lacks its closer, and so swallows checkboxes.
type Unclosed struct {
	Opener source.Span // the backticks, tildes or <!--
	Resume int         // where the first line that looks like Markdown again starts
	Boxes  []Box       // these are not among the outline's
}

// addFence notes a fenced block that runs to the end of its container, or through the opener of
// the next block to that one's closer.
func (b *builder) addFence(block *ast.CodeBlock) {
	lines := block.Value.Segments()
	if block.CodeBlockKind != ast.CodeBlockKindFenced || len(lines) == 0 {
		return
	}
	content := b.span(lines[0].Start, lines[len(lines)-1].Stop)
	if !strings.Contains(b.In(content), "] ") {
		return
	}
	line := b.In(source.Span{Start: b.base + block.Pos(), End: content.Start})
	at := strings.IndexAny(line, "`~")
	if at < 0 {
		return
	}
	language := strings.TrimLeft(line[at:], line[at:at+1])
	fence := line[at : len(line)-len(language)]
	opener := source.Span{Start: b.base + block.Pos() + at, End: b.base + block.Pos() + at + len(fence)}
	if !strings.HasPrefix(strings.TrimLeft(b.In(source.LineAt(b.Text, content.End)), " \t>"), fence) || content.End == len(b.Text) {
		b.addUnclosed(opener, content.End)
		return
	}
	switch strings.ToLower(strings.TrimSpace(language)) {
	case "", "markdown", "md", "mdx", "text", "txt", "diff": // it may be an example that has code of its own
	default:
		if next := strings.Index(b.In(content), "\n"+fence); next >= 0 {
			b.addUnclosed(opener, content.Start+next)
		}
	}
}

func (b *builder) addUnclosed(opener source.Span, end int) {
	u := Unclosed{Opener: opener}
	for at := source.NextLine(b.Text, opener.End); at < end; at = source.NextLine(b.Text, at) {
		line := source.LineAt(b.Text, at).Trim(b.Text)
		item := strings.TrimLeft(b.In(line), "-*+0123456789.) ")
		box, isBox := b.cutBox(source.Span{Start: line.End - len(item), End: line.End})
		if isBox = isBox && box.Mark != doubtful && item != b.In(line) && !box.Text.Empty(); isBox {
			u.Boxes = append(u.Boxes, box)
		}
		if u.Resume == 0 && (isBox || strings.HasPrefix(b.In(line), "##")) {
			u.Resume = at
		}
	}
	if len(u.Boxes) > 0 {
		b.Unclosed = append(b.Unclosed, u)
	}
}
