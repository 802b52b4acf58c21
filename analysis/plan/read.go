package plan

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"planls/analysis/header"
	"planls/analysis/outline"
	"planls/analysis/source"
)

// A File is everything that reading a plan starts from.
type File struct {
	Place
	Text    string
	ModTime time.Time
	Size    int64
	Err     error // why there is no text
	Beside  Files
}

// Files shows the other files that a plan's meaning depends on, open buffers over disk.
// The plan is read again whenever something it asked about changes.
type Files interface {
	// Text is a file's content, without a byte order mark.
	Text(path string) (text string, ok bool)
	// Bytes is a file as it is, or would be, on disk.
	Bytes(path string) (raw []byte, ok bool)
	// Exists reports whether there is a file or folder at the path.
	Exists(path string) bool
	// ModTime is when a file or folder last changed, or the zero time.
	ModTime(path string) time.Time
	// Names lists a folder's entries, sorted.
	Names(folder string) []string
}

// ErrTooLarge is why a file past [MaxBytes] is not read.
var ErrTooLarge = fmt.Errorf("it is past the size limit of %d MiB", MaxBytes>>20)

// Read fills in all that does not depend on a convention. A file that cannot be read gives
// a plan that says why and has an empty document.
func Read(f File) *Plan {
	p := Expected(f.Place)
	p.ModTime, p.Size, p.Details = f.ModTime, f.Size, new(Details)
	err := f.Err
	if err == nil {
		p.Doc, err = parse(f.Text)
	}
	if err != nil {
		p.Unreadable = err.Error()
		p.Doc, _ = parse("")
		return p
	}
	p.readStored()
	p.readTitle()
	p.readTopics()
	p.readIgnored()
	p.readRefs()
	p.readSections()
	p.readDeclared()
	p.readMeasured()
	p.readTaskFile(f.Beside)
	return p
}

func parse(text string) (*Document, error) {
	if len(text) > MaxBytes {
		return nil, ErrTooLarge
	}
	doc := &Document{Text: text, Header: header.Parse(text)}
	var err error
	if doc.Outline, err = outline.Parse(text, doc.Header.Span.End); err != nil {
		return nil, err
	}
	doc.Lines = source.NewLines(text)
	return doc, nil
}

// readTitle falls back on the header's name or title. With none, the body's first line stands in as the
// place for what concerns the whole plan.
func (p *Plan) readTitle() {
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
			doc.Heading, at, title = &doc.Outline.Headings[i], h.Line, h.Text.In(doc.Text)
			break
		}
	}
	p.Title = strings.Clone(strings.TrimSpace(source.Printable(source.Clip(title, longest))))
	p.TitleAt = p.Range(at)
}

// readIgnored finds each <!-- planls: ignore CODE... --> outside code blocks.
func (p *Plan) readIgnored() {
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

// IsBlank reports whether the document holds nothing but white space.
func (d *Document) IsBlank() bool {
	return strings.TrimSpace(strings.TrimPrefix(d.Text, source.BOM)) == ""
}

func (d *Document) isTitle(h outline.Heading) bool {
	return d.Heading != nil && d.Heading.Line == h.Line
}
