package lineage

import (
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A Cursor is what stands at one offset in a plan.
type Cursor struct {
	In     *Node
	Offset int

	// Subject is the plan that the place is about: the one named there, or this one in its header
	// and title. It is nil elsewhere.
	Subject   *Node
	Reference bool         // the place names the subject
	Tag       string       // the tag there, if any
	Field     plan.Field   // the stored field whose value is there, if any
	At        source.Range // the extent of all that
}

// CursorAt looks at an offset in a plan that has its document.
func (n *Node) CursorAt(offset int) Cursor {
	c, here, text := Cursor{In: n, Offset: offset}, source.At(offset), n.Doc.Text
	line := source.LineAt(text, offset)
	if n.InHead(here) {
		c.Subject, c.At = n, n.Range(line.Trim(text))
	}
	for _, field := range n.Stored.Fields {
		if field.At.Span().Touches(here) {
			c.Field, c.At = field, field.At
		}
	}
	for _, tag := range n.Stored.Tags {
		if tag.At.Span().Touches(here) {
			c.Tag, c.At = tag.Name, tag.At
		}
	}
	// A link is its text as well as its destination, and a key's line is all about its value.
	for _, path := range n.Doc.Outline.PathsIn(line) {
		if path.Whole.Touches(here) {
			here, c.At = source.At(path.Span.Start), n.Range(path.Whole)
		}
	}
	for _, o := range n.OccurrencesIn(source.LineAt(text, here.Start)) {
		if o.At.Span().Touches(here) || o.Form == AsKey && offset < o.At.Span().Start {
			c.Subject, c.Reference = o.Target, true
			if o.Form != AsLink {
				c.At = o.At
			}
		}
	}
	return c
}
