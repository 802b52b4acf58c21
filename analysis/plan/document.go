package plan

import (
	"strings"

	"planls/analysis/header"
	"planls/analysis/outline"
	"planls/analysis/source"
)

// A Document is one of a plan's files with its text, kept only while it is open or being edited.
type Document struct {
	Path    string
	Text    string
	Lines   *source.Lines
	Header  *header.Header
	Outline *outline.Outline
	Heading *outline.Heading // the title, if the body has one
	Title   source.Span      // the title, or else the line that stands in for it

	Sections []Section // what this file adds to the plan's timeline
	Measured []Step    // its steps that count towards the plan's progress
	Boxes    []Step    // every box in a list, a heading or a table, unless OwnSteps is set

	OwnSteps bool          // its convention chose the Boxes, and no other box is a step
	Frozen   []source.Span // text that its tool forbids others to change
}

// Locate places a span of the document.
func (d *Document) Locate(s source.Span) Location { return Location{d.Path, d.Lines.Range(s)} }

// IsBlank reports whether the document holds nothing but white space.
func (d *Document) IsBlank() bool {
	return strings.TrimSpace(strings.TrimPrefix(d.Text, source.BOM)) == ""
}

// IsTitle reports whether a heading is the document's title.
func (d *Document) IsTitle(h outline.Heading) bool {
	return d.Heading != nil && d.Heading.Line == h.Line
}

// InHead reports whether a span touches the header or the title, which stand for the whole plan.
func (d *Document) InHead(s source.Span) bool {
	return d.Header.Present && s.Start < d.Header.Span.End || source.LineAt(d.Text, d.Title.Start).Touches(s)
}

// AtEnd reports whether a span reaches the last line that has any text, after which a block would go.
func (d *Document) AtEnd(s source.Span) bool {
	return s.End >= source.LineAt(d.Text, source.Span{End: len(d.Text)}.Trim(d.Text).End).Start
}

// Documents are the files of one plan.
type Documents struct {
	Doc    *Document   // the leading file
	Others []*Document // the parts that its summary was made from

	// Attached parses the other parts, once. It may be nil.
	Attached func() []*Document
}

// All lists the documents, the leading one first.
func (d *Documents) All() []*Document {
	if d.Attached == nil {
		return d.Read()
	}
	return append(d.Read(), d.Attached()...)
}

// Read is [Documents.All] less the attachments, which cost a parse and hold no steps.
func (d *Documents) Read() []*Document { return append([]*Document{d.Doc}, d.Others...) }

// Document returns the one at a path, or nil.
func (d *Documents) Document(path string) *Document {
	for _, doc := range d.All() {
		if doc.Path == path {
			return doc
		}
	}
	return nil
}

// Range locates a span of the leading file.
func (d *Documents) Range(s source.Span) Location { return d.Doc.Locate(s) }

// OpenSteps lists the unfinished steps among those that were measured.
func (d *Documents) OpenSteps() (open []Step) {
	for _, doc := range d.Read() {
		open = append(open, OpenSteps(doc.Measured)...)
	}
	return open
}

// Parsed is a plan together with the text behind it.
type Parsed struct {
	*Plan
	Documents
	Attachments []string // files that are to join Parts, and say nothing of the status
}

// Measure decides the plan's progress from steps of the leading file, and reports whether there were any.
func (p *Parsed) Measure(from string, steps []Step, at source.Span) bool {
	p.Progress, p.Doc.Measured, p.Measured = Count(steps), steps, Signal{}
	if len(steps) > 0 {
		p.Measured = Signal{Status: p.Progress.Status(), From: from, At: p.Range(at)}
	}
	return len(steps) > 0
}
