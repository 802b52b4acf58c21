// Package outline reduces Markdown to the few things that plans are made of, each with its
// place in the text. Code blocks and comments are skipped here, so no reader has to.
package outline

import (
	"iter"
	"sort"

	"planls/analysis/source"
)

// An Outline lists a document's parts, each kind in the order of the text.
type Outline struct {
	Text     string
	Headings []Heading
	Lines    []Line
	Boxes    []Box
	Tables   []Table
	Paths    []Path
	Comments []source.Span // what stands between <!-- and -->
	Unclosed []Unclosed
}

// A Heading opens a section.
type Heading struct {
	Level   int
	Line    source.Span // with the # marks, or with the underline
	Text    source.Span
	Section source.Span // from the heading to the next one of its level or above
	outer   int         // the index of the heading whose section holds this one, or -1
}

// A Line is one line of a paragraph, without the list or quote marks before it.
type Line struct {
	source.Span
	Depth  int  // how many list items it lies in
	Item   bool // it opens a list item
	Quoted bool
}

// A Box is a list item that starts with a checkbox. Its mark is a space if it is empty; x or X if
// done; / if begun; -, ~ or > if dropped; and otherwise ! or ?. So [✓] gives x, and [WIP] gives /.
type Box struct {
	Mark   byte
	Worded bool // it holds a word, as [pending] does, rather than a sign
	Quoted bool
	Span   source.Span // the brackets
	Text   source.Span // the rest of the line
	Depth  int
}

// A Table holds the trimmed cells of each row, the header first. A short row has fewer cells.
type Table struct {
	Span source.Span
	Rows [][]source.Span
}

// A Path is a place where the text names a Markdown file.
type Path struct {
	Span   source.Span // the path as written, without any ?query or #fragment
	Whole  source.Span // with the link's text, or the same as Span
	Target string      // decoded
	Link   bool        // it is the destination of a link, in Markdown or HTML
}

// In returns the text of a span.
func (o *Outline) In(s source.Span) string { return s.In(o.Text) }

// HeadingsIn returns the headings that start within a span.
func (o *Outline) HeadingsIn(s source.Span) []Heading {
	return within(o.Headings, s, func(h Heading) int { return h.Line.Start })
}

// Around lists the headings whose sections hold an offset, the innermost first.
func (o *Outline) Around(offset int) (around []Heading) {
	for i := len(o.HeadingsIn(source.Span{End: offset + 1})) - 1; i >= 0; i = o.Headings[i].outer {
		around = append(around, o.Headings[i])
	}
	return around
}

// LinesIn returns the paragraph lines that start within a span.
func (o *Outline) LinesIn(s source.Span) []Line {
	return within(o.Lines, s, func(l Line) int { return l.Start })
}

// BoxesIn returns the boxes that start within a span.
func (o *Outline) BoxesIn(s source.Span) []Box {
	return within(o.Boxes, s, func(b Box) int { return b.Span.Start })
}

// TablesIn returns the tables that start within a span.
func (o *Outline) TablesIn(s source.Span) []Table {
	return within(o.Tables, s, func(t Table) int { return t.Span.Start })
}

// PathsIn returns the paths that start within a span.
func (o *Outline) PathsIn(s source.Span) []Path {
	return within(o.Paths, s, func(p Path) int { return p.Whole.Start })
}

// Body is a heading's section without the heading itself.
func (h Heading) Body() source.Span { return source.Span{Start: h.Line.End, End: h.Section.End} }

// Bare is the text of a span without emphasis, emoji or a closing colon.
func (o *Outline) Bare(s source.Span) string { return o.In(s.TrimFunc(o.Text, IsDecoration)) }

// Says reports whether the [Outline.Bare] text of a span is one of the names, in any letter case.
func (o *Outline) Says(s source.Span, names ...string) bool { return isOneOf(o.Bare(s), names) }

// Name is a heading's [Outline.Bare] text.
func (o *Outline) Name(h Heading) string { return o.Bare(h.Text) }

// Named finds the first heading below the title with one of the names, in any letter case.
func (o *Outline) Named(names ...string) (Heading, bool) {
	for _, h := range o.Headings {
		if h.Level > 1 && o.Says(h.Text, names...) {
			return h, true
		}
	}
	return Heading{}, false
}

// Above is the text above the nth level-2 heading, counting from 1, or all of it.
func (o *Outline) Above(nth int) source.Span {
	for _, h := range o.Headings {
		if h.Level == 2 {
			if nth--; nth == 0 {
				return source.Span{End: h.Line.Start}
			}
		}
	}
	return source.Span{End: len(o.Text)}
}

// Prose yields every stretch of text outside code blocks and comments that starts within a
// span: the lines first, then the tables, then the headings.
func (o *Outline) Prose(s source.Span) iter.Seq[source.Span] {
	return func(yield func(source.Span) bool) {
		for _, line := range o.LinesIn(s) {
			if !yield(line.Span) {
				return
			}
		}
		for _, table := range o.TablesIn(s) {
			if !yield(table.Span) {
				return
			}
		}
		for _, h := range o.HeadingsIn(s) {
			if !yield(h.Text) {
				return
			}
		}
	}
}

func within[T any](sorted []T, s source.Span, start func(T) int) []T {
	from := sort.Search(len(sorted), func(i int) bool { return start(sorted[i]) >= s.Start })
	sorted = sorted[from:]
	return sorted[:sort.Search(len(sorted), func(i int) bool { return start(sorted[i]) >= s.End })]
}
