package read

import (
	"slices"
	"strings"
	"sync"

	"planls/analysis/header"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Attachments makes the plan's attachments parts of it. Only one that names a Markdown file, or
// silences a code, adds to the summary, so the others are not parsed until they are asked for.
func Attachments(p *plan.Parsed, files plan.Files) {
	var later []*plan.Document
	for _, path := range p.Attachments {
		if p.HasFile(path) {
			continue
		}
		switch text, readable := files.Text(path); {
		case strings.Contains(text, ".md"), strings.Contains(text, "planls:"):
			Stepless(Part(p, path, files))
		case readable:
			p.Parts, later = append(p.Parts, path), append(later, &plan.Document{Path: path, Text: text})
		}
	}
	if len(later) == 0 {
		return
	}
	p.Attached = sync.OnceValue(func() (docs []*plan.Document) {
		for _, file := range later {
			if doc, err := Document(file.Path, file.Text); err == nil {
				docs = append(docs, Stepless(doc))
			}
		}
		return docs
	})
}

// Introduction reads what a part, such as a proposal.md, says of the plan's parent and replacement.
// A text that seems to say nothing of them is spared a parse.
func Introduction(p *plan.Parsed, path string, files plan.Files) {
	if text, _ := files.Text(path); path == p.Path || !strings.Contains(text, ".md") && !mayRelate(text) {
		return
	}
	doc := Stepless(Part(p, path, files))
	if doc == nil {
		return
	}
	part := &plan.Parsed{Plan: &plan.Plan{Place: plan.Place{Path: path}, Details: new(plan.Details)}, Documents: plan.Documents{Doc: doc}}
	readRefs(part)
	readSuperseded(part)
	p.Refs = append(slices.DeleteFunc(p.Refs, func(ref plan.Ref) bool { return ref.At.Path == path }), part.Refs...)
}

// mayRelate reports whether a line opens with a label, or a sentence with a clause, that could lead to a plan.
func mayRelate(text string) bool {
	for line := range strings.Lines(text) {
		line = strings.TrimLeft(line, "#>-*|_ \t")
		if end := strings.IndexAny(line, ":：|\n"); 0 < end && end < 48 && labelRole(line[:end], true) != plan.Mentioned {
			return true
		}
		for sentence := range strings.SplitSeq(line, ". ") {
			if isClause(sentence[:min(len(sentence), longestOpening)]) {
				return true
			}
		}
	}
	return false
}

// Stepless says of a document, which may be nil, that none of its boxes is a step.
func Stepless(doc *plan.Document) *plan.Document {
	if doc != nil {
		doc.OwnSteps, doc.Boxes, doc.Measured, doc.Sections = true, nil, nil, nil
	}
	return doc
}

// Adopt gives a plan to a tool that keeps its state, and forgets what the text seemed to say of that.
// Such tools leave a "Status: Draft" from their templates behind.
func Adopt(p *plan.Parsed, by plan.Source) {
	p.Source, p.NoHeader, p.OwnState, p.Declared, p.Phases = by, true, true, plan.Signal{}, status.Tally{}
	p.Measure("", nil, source.Span{})
	Stepless(p.Doc)
}

// YAML reads a file that is all YAML as a document with only a header, or returns nil.
func YAML(path string, files plan.Files) *plan.Document {
	text, readable := files.Text(path)
	if !readable {
		return nil
	}
	return &plan.Document{Path: path, Text: text, Lines: source.NewLines(text), Header: header.ParseBare(text)}
}

// Choose makes some boxes of a document its only steps, and divides it by them. A section's steps
// alone say how far it is.
func Choose(doc *plan.Document, steps []plan.Step) {
	doc.OwnSteps, doc.Boxes, doc.Measured = true, steps, steps
	Sections(doc)
	doc.Sections = slices.DeleteFunc(doc.Sections, func(s plan.Section) bool { return len(s.Steps) == 0 })
	for i := range doc.Sections {
		doc.Sections[i].Stated = ""
	}
}
