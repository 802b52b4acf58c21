// Package header reads a file's YAML frontmatter, with the place of every key and value.
// It returns what it understood together with its complaints, since half-typed input is normal.
package header

import (
	"bufio"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/adrg/frontmatter"

	"planls/analysis/source"
)

const fence = "---"

// A Header is a file's frontmatter. A file without any has one too, with Present false.
type Header struct {
	Present  bool
	Span     source.Span // fences included; where the header would go if there is none
	Inside   source.Span // the whole lines between the fences
	Entries  []Entry
	Problems []Problem
	Unsafe   string // why the header cannot be edited, if it cannot
}

// An Entry is a key with its value, or an item of a list, which has no key.
type Entry struct {
	Key      string
	KeySpan  source.Span
	Kind     Kind
	Value    string      // of a scalar, decoded; empty for null
	Span     source.Span // the value as written; for an empty one, the point after the colon
	Flow     bool        // a list or mapping in brackets
	Children []Entry
}

// Kind is the shape of a value.
type Kind uint8

// The shapes of values. Aliases are never followed, so an alias bomb costs nothing.
const (
	Scalar Kind = iota
	List
	Mapping
	Alias
)

// A Problem is a fault in the header, with a replacement that mends it where one is known.
type Problem struct {
	Span    source.Span
	Message string
	Earlier source.Span // for a duplicate key, its first use
	Mend    *Mend
}

// A Mend replaces a span. It is safe if it cannot change what the author meant.
type Mend struct {
	Title string
	Span  source.Span
	Text  string
	Safe  bool
}

// Find returns the entry with the key, or nil. As in most readers, the last of two wins.
func Find(entries []Entry, key string) *Entry {
	for i := range slices.Backward(entries) {
		if entries[i].Key == key {
			return &entries[i]
		}
	}
	return nil
}

// Unclosed reports whether the header lacks its second fence.
func (h *Header) Unclosed() bool { return h.Present && h.Inside.End == h.Span.End }

// Text returns the scalar value of a top-level key, or "".
func (h *Header) Text(key string) string {
	if entry := Find(h.Entries, key); entry != nil {
		return entry.Value
	}
	return ""
}

// Lines is the whole lines that an entry with a key takes up.
func (e *Entry) Lines(text string) source.Span {
	return source.WholeLines(text, source.Span{Start: e.KeySpan.Start, End: e.Span.End})
}

// Parse reads the header of a text. The body starts at the end of the header's span.
func Parse(text string) *Header {
	text = source.WithoutLoneCR(text)
	start := source.LineAt(text, 0).Start
	absent := &Header{Span: source.At(start)}
	opener := source.LineAt(text, len(text)-len(strings.TrimLeft(text[start:], " \t\r\n")))
	if !isFence(opener.In(text)) {
		return absent
	}
	inside, closed := split(text, opener)
	// If the title follows the fences, a "# " line between them is only a comment.
	body := strings.TrimSpace(text[source.NextLine(text, inside.End):])
	mayHoldTitle := !closed || body != "" && !strings.HasPrefix(body, "# ")
	if !startsWithKey(inside.In(text), mayHoldTitle) {
		return absent // the dashes are a rule
	}
	// In a header whose keys are capitalised, a capital proves nothing.
	capitalised := readsAsBody(strings.TrimSpace(inside.In(text)))
	if cut := beforeTitle(text, inside); cut != inside && mayHoldTitle && !capitalised {
		inside, closed = cut, false
	}
	h := &Header{Present: true, Inside: inside}
	h.Span = source.Span{Start: opener.Start, End: source.NextLine(text, inside.End)}
	understood := closed && h.read(text)
	if understood && len(h.Problems) == 0 {
		return h
	}
	keys := keyLines(text, inside)
	prose := !understood || slices.ContainsFunc(h.Problems, func(p Problem) bool { return p.Span.Start >= keys.End && p.Mend == nil })
	if closed && prose && capitalised {
		return absent // labelled lines and prose between two rules
	}
	if rest := text[keys.End:inside.End]; !closed || prose && strings.HasPrefix(strings.TrimSpace(rest), "#") {
		// The keys run into the body, so any dashes further down are a rule.
		return unclosed(text, opener, keys, absent)
	}
	return h
}

func isFence(line string) bool { return strings.TrimRight(line, " \t\r\n") == fence }

// errFound stops the library once it has the header, before it copies the body.
var errFound = errors.New("header found")

// readers spares the library a new buffer for each file.
var readers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

// split finds the lines between the fences, or all that follows an opener that is never closed.
func split(text string, opener source.Span) (inside source.Span, closed bool) {
	inside = source.At(source.NextLine(text, opener.End))
	format := frontmatter.NewFormat(fence, fence, func(raw []byte, _ any) error {
		inside.End += len(raw)
		return errFound
	})
	rest := readers.Get().(*bufio.Reader)
	defer readers.Put(rest)
	for {
		rest.Reset(io.MultiReader(strings.NewReader(fence+"\n"), strings.NewReader(text[inside.End:])))
		if _, err := frontmatter.Parse(rest, nil, format); !errors.Is(err, errFound) {
			return source.Span{Start: inside.Start, End: len(text)}, false
		}
		// The library also stops at indented dashes, which belong to a block scalar.
		next := source.NextLine(text, inside.End)
		if isFence(text[inside.End:next]) {
			return inside, true
		}
		inside.End = next
	}
}

// startsWithKey tells frontmatter from Markdown that merely stands between two rules.
func startsWithKey(inside string, mayHoldTitle bool) bool {
	heading := false
	for line := range strings.Lines(inside) {
		line = strings.TrimSpace(line)
		switch {
		case line == "":
		case line[0] == '#':
			heading = true
		default:
			_, isKey := cutKey(line)
			words, _, hasValue := strings.Cut(line, ": ")
			isKey = isKey || hasValue && strings.Count(words, " ") == 1 && strings.Trim(words, "abcdefghijklmnopqrstuvwxyz") == " "
			return isKey && (!heading || !mayHoldTitle || !readsAsBody(line)) || line[0] == '{'
		}
	}
	return !heading
}

// readsAsBody reports whether a line under what may be a title is more likely Markdown than
// YAML, as "Status: done" and a checkbox are.
func readsAsBody(line string) bool {
	_, isKey := cutKey(line)
	return isKey && ('A' <= line[0] && line[0] <= 'Z' || line[0] > unicode.MaxASCII) || strings.HasPrefix(line, "- [ ]") || strings.HasPrefix(line, "- [x]")
}

// beforeTitle cuts a span at a "# " line that begins the body, and would pass for a comment.
func beforeTitle(text string, inside source.Span) source.Span {
	title, offset := -1, inside.Start
	for line := range strings.Lines(inside.In(text)) {
		switch {
		case strings.HasPrefix(line, "# ") && title < 0:
			title = offset
		case title >= 0 && readsAsBody(line):
			return source.Span{Start: inside.Start, End: title}
		case strings.TrimSpace(line) != "" && line[0] != '#':
			title = -1
		}
		offset += len(line)
	}
	return inside
}

// cutKey returns what follows the key in a line of the form "key: value", where the key is one word.
func cutKey(line string) (value string, ok bool) {
	key, value, ok := strings.Cut(line, ":")
	key = strings.TrimSpace(key)
	return value, ok && key != "" && !strings.ContainsAny(key, " *`[#") && !strings.HasPrefix(value, "//")
}

// keyLines is the run of lines at the start of a span that can only be YAML.
func keyLines(text string, inside source.Span) source.Span {
	keys, offset, afterBlank := source.At(inside.Start), inside.Start, false
	for line := range strings.Lines(inside.In(text)) {
		offset += len(line)
		_, isKey := cutKey(line)
		switch {
		case strings.TrimSpace(line) == "":
			afterBlank = true
		case line[0] == '#' && !afterBlank:
		case isKey || line[0] == ' ' || line[0] == '\t' || line[0] == '-' && !afterBlank:
			keys.End, afterBlank = offset, false
		default:
			return keys
		}
	}
	return keys
}

func unclosed(text string, opener, keys source.Span, absent *Header) *Header {
	if keys.Empty() {
		return absent
	}
	h := &Header{Present: true, Inside: keys, Span: source.Span{Start: opener.Start, End: keys.End}}
	h.read(text)
	mend := &Mend{Title: "Close the header with ---", Span: source.At(keys.End), Text: fence + "\n"}
	if next := source.LineAt(text, keys.End); next.In(text) == "..." {
		mend.Span, mend.Text = next, fence
	} else if !strings.HasSuffix(keys.In(text), "\n") {
		mend.Text = "\n" + mend.Text
	}
	h.Unsafe = "the header is never closed by a --- line"
	h.Problems = []Problem{{Span: opener, Message: h.Unsafe, Mend: mend}}
	return h
}
