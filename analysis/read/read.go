// Package read is the reading that all kinds of plan share: header, title, references, steps and
// status. It knows one file at a time, and no convention.
package read

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"

	"planls/analysis/header"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// Plan fills in all that does not depend on a convention. A file that cannot be read gives
// a plan that says why and has an empty document.
func Plan(f plan.File) *plan.Plan {
	p := plan.Expected(f.Place)
	p.ModTime, p.Size, p.Details = f.ModTime, f.Size, new(plan.Details)
	err := f.Err
	if err == nil {
		p.Doc, err = parse(f.Text)
	}
	if err != nil {
		p.Unreadable = err.Error()
		p.Doc, _ = parse("")
		return p
	}
	readStored(p)
	readTitle(p)
	p.Topics = plan.TopicsOf(p)
	readIgnored(p)
	readRefs(p)
	readSuperseded(p)
	readSections(p)
	readDeclared(p)
	readMeasured(p)
	readTaskFile(p, f.Beside)
	return p
}

func parse(text string) (*plan.Document, error) {
	if len(text) > plan.MaxBytes {
		return nil, plan.ErrTooLarge
	}
	doc := &plan.Document{Text: text, Header: header.Parse(text)}
	var err error
	if doc.Outline, err = outline.Parse(text, doc.Header.Span.End); err != nil {
		return nil, err
	}
	doc.Lines = source.NewLines(text)
	return doc, nil
}

// readTitle falls back on the header's name or title. With none, the body's first line stands in as the
// place for what concerns the whole plan.
func readTitle(p *plan.Plan) {
	const longest = 500
	doc := p.Doc
	body := source.Span{Start: doc.Header.Span.End, End: len(doc.Text)}.Trim(doc.Text)
	at, title := source.LineAt(doc.Text, body.Start), ""
	for _, key := range [...]string{"title", "name"} {
		if entry := header.Find(doc.Header.Entries, key); entry != nil && entry.Value != "" {
			at, title = entry.Span, entry.Value
		}
	}
	for i, h := range doc.Outline.Headings {
		if h.Level == 1 {
			doc.Heading, at, title = &doc.Outline.Headings[i], h.Line, titleText(doc.Text, h)
			break
		}
	}
	p.Title = strings.Clone(strings.TrimSpace(source.Printable(source.Clip(title, longest))))
	p.TitleAt = p.Range(at)
}

var htmlTag = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`<[^>]*>`) })

// titleText leaves out the tags of a title that is written in HTML.
func titleText(text string, h outline.Heading) string {
	if !strings.Contains(text[h.Line.Start:h.Text.Start], "<") {
		return h.Text.In(text)
	}
	return html.UnescapeString(strings.Join(strings.Fields(htmlTag().ReplaceAllString(h.Text.In(text), "")), " "))
}

// readIgnored finds each <!-- planls: ignore CODE... --> outside code blocks.
func readIgnored(p *plan.Plan) {
	for _, comment := range p.Doc.Outline.Comments {
		rest, ok := strings.CutPrefix(strings.ToLower(strings.TrimSpace(comment.In(p.Doc.Text))), "planls:")
		if words := strings.Fields(strings.ReplaceAll(rest, ",", " ")); ok && len(words) > 0 && words[0] == "ignore" {
			for _, code := range words[1:] {
				p.Ignored = append(p.Ignored, strings.Clone(code))
			}
		}
	}
	slices.Sort(p.Ignored)
}
