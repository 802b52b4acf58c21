package lineage

import (
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A Cursor is what stands at one offset in a plan.
type Cursor struct {
	In     *Node
	Doc    *plan.Document
	Offset int

	// Subject is the plan that the place is about: the one named there, or this one in its header
	// and title. It is nil elsewhere.
	Subject   *Node
	File      string        // the one of the subject's files that is meant
	Reference bool          // the place names the subject
	Tag       string        // the tag there, if any
	Field     plan.Field    // the stored field whose value is there, if any
	At        plan.Location // the extent of all that
}

// CursorAt looks at an offset in one of the plan's files.
func (n *Node) CursorAt(doc *plan.Document, offset int) Cursor {
	c, here, text := Cursor{In: n, Doc: doc, Offset: offset}, source.At(offset), doc.Text
	line := source.LineAt(text, offset)
	if doc.InHead(here) {
		c.Subject, c.File, c.At = n, doc.Path, doc.Locate(line.Trim(text))
	}
	for _, field := range n.Stored.Fields {
		if field.At.Path == doc.Path && field.At.Span().Touches(here) {
			c.Field, c.At = field, field.At
		}
	}
	for _, tag := range n.Stored.Tags {
		if tag.At.Path == doc.Path && tag.At.Span().Touches(here) {
			c.Tag, c.At = tag.Name, tag.At
		}
	}
	// A link is its text as well as its destination, and a key's line is all about its value.
	for _, path := range doc.Outline.PathsIn(line) {
		if path.Whole.Touches(here) {
			here, c.At = source.At(path.Span.Start), doc.Locate(path.Whole)
		}
	}
	for _, o := range n.OccurrencesIn(doc, source.LineAt(text, here.Start)) {
		if o.At.Span().Touches(here) || o.Form == AsKey && offset < o.At.Span().Start {
			c.Subject, c.File, c.Reference = o.Target, o.File, true
			if o.Form != AsLink {
				c.At = o.At
			}
		}
	}
	return c
}
