// Package read is the reading that all kinds of plan share: header, title, references, steps and
// status. It knows one file at a time, and no convention.
package read

import (
	"html"
	"slices"
	"strings"

	"planls/analysis/header"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// Plan fills in all that one file gives without a convention. A file that cannot be read gives
// a plan that says why and has an empty document.
func Plan(f plan.File) *plan.Parsed {
	p := &plan.Parsed{Plan: &plan.Plan{Place: f.Place, Name: f.Name, ModTime: f.ModTime, Size: f.Size, Details: new(plan.Details)}}
	err := f.Err
	if err == nil {
		p.Doc, err = Document(f.Path, f.Text)
	}
	if err != nil {
		p.Unreadable, p.TitleAt.Path = err.Error(), f.Path
		p.Doc, _ = Document(f.Path, "")
		return p
	}
	readStored(p)
	p.Title, p.TitleAt = Title(p.Doc), p.Range(p.Doc.Title)
	readIgnored(p, p.Doc)
	readRefs(p)
	readSuperseded(p)
	Sections(p.Doc)
	readDeclared(p)
	readMeasured(p)
	return p
}

// Part makes another file one of the plan's, and returns its document, or nil if it cannot be
// read. Nothing in it counts towards the status until the caller says so.
func Part(p *plan.Parsed, path string, files plan.Files) *plan.Document {
	if doc := p.Document(path); doc != nil {
		return doc
	}
	text, readable := files.Text(path)
	doc, err := Document(path, text)
	if !readable || err != nil {
		return nil
	}
	if !p.HasFile(path) {
		p.Parts = append(p.Parts, path)
	}
	p.Others = append(p.Others, doc)
	addPaths(p, doc)
	addWords(p, doc)
	readIgnored(p, doc)
	return doc
}

// Document parses one file. The error names the limit that it is past.
func Document(path, text string) (*plan.Document, error) {
	if len(text) > plan.MaxBytes {
		return nil, plan.SizeError(plan.MaxBytes)
	}
	doc := &plan.Document{Path: path, Text: text, Header: header.Parse(text)}
	var err error
	if doc.Outline, err = outline.Parse(text, doc.Header.Span.End); err != nil {
		return nil, err
	}
	doc.Lines = source.NewLines(text)
	doc.Boxes = AllSteps(doc)
	findTitle(doc)
	return doc, nil
}

// findTitle falls back on the header's name or title. With none, the body's first line stands in as the
// place for what concerns the whole plan.
func findTitle(doc *plan.Document) {
	body := source.Span{Start: doc.Header.Span.End, End: len(doc.Text)}.Trim(doc.Text)
	doc.Title = source.LineAt(doc.Text, body.Start)
	if entry := headerTitle(doc); entry != nil {
		doc.Title = entry.Span
	}
	for i, h := range doc.Outline.Headings {
		if h.Level == 1 {
			doc.Heading, doc.Title = &doc.Outline.Headings[i], h.Line
			break
		}
	}
}

func headerTitle(doc *plan.Document) *header.Entry {
	for _, key := range [...]string{"name", "title"} {
		if entry := header.Find(doc.Header.Entries, key); entry != nil && entry.Value != "" {
			return entry
		}
	}
	return nil
}

// Title is a document's title in printable form, or "".
func Title(doc *plan.Document) (title string) {
	const longest = 500
	if doc.Heading != nil {
		title = titleText(doc.Text, *doc.Heading)
	} else if entry := headerTitle(doc); entry != nil {
		title = entry.Value
	}
	return strings.Clone(strings.TrimSpace(source.Printable(source.Clip(title, longest))))
}

var htmlTag = source.Pattern(`<[^>]*>`)

// titleText leaves out the tags of a title that is written in HTML.
func titleText(text string, h outline.Heading) string {
	if !strings.Contains(text[h.Line.Start:h.Text.Start], "<") {
		return h.Text.In(text)
	}
	return html.UnescapeString(strings.Join(strings.Fields(htmlTag().ReplaceAllString(h.Text.In(text), "")), " "))
}

// Summary is the first line of running text below the title, or "".
// A labelled line counts only if it states the goal.
func Summary(doc *plan.Document) string {
	const longest = 100
	o := doc.Outline
	for _, line := range o.LinesIn(source.Span{Start: doc.Title.End, End: o.Above(2).End}) {
		label, labelled := o.Label(line.Span)
		isGoal := label.Is("Goal", "Objective", "Summary") && !label.Value.Empty()
		if isGoal {
			line.Span = label.Value
		}
		if isGoal || line.Depth == 0 && !line.Quoted && (!labelled || strings.Count(label.Name, " ") > 2) {
			return strings.Clone(source.Printable(source.Clip(o.In(line.Span), longest)))
		}
	}
	return ""
}

// readIgnored finds each <!-- planls: ignore CODE... --> outside code blocks.
func readIgnored(p *plan.Parsed, doc *plan.Document) {
	for _, comment := range doc.Outline.Comments {
		rest, ok := strings.CutPrefix(strings.ToLower(strings.TrimSpace(comment.In(doc.Text))), "planls:")
		if words := strings.Fields(strings.ReplaceAll(rest, ",", " ")); ok && len(words) > 0 && words[0] == "ignore" {
			for _, code := range words[1:] {
				p.Ignored = append(p.Ignored, strings.Clone(code))
			}
		}
	}
	slices.Sort(p.Ignored)
}
