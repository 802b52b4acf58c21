// Package header reads a file's frontmatter, with the place of every key and value.
// It returns what it understood together with its complaints, since half-typed input is normal.
package header

import (
	"slices"
	"strings"

	"planls/analysis/source"
)

// A Header is a file's frontmatter. A file without any has one too, with Present false.
type Header struct {
	Present  bool
	Span     source.Span // fences included; where the header would go if there is none
	Inside   source.Span // the whole lines between the fences
	Entries  []Entry
	Problems []Problem
	Unsafe   string // why the header cannot be edited, if it cannot
	Join     *Mend  // makes one header of two; the spans and entries then cover both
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

// Under returns the children of the entry with the key, if there is one.
func Under(entries []Entry, key string) []Entry {
	if entry := Find(entries, key); entry != nil {
		return entry.Children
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

// Parse reads the header of a text. The body starts at the end of the header's span. Only blank
// lines and HTML comments, such as the id that Cursor writes, may stand above a header.
func Parse(text string) *Header {
	text = source.WithoutLoneCR(text)
	absent := &Header{Span: source.At(source.LineAt(text, 0).Start)}
	opener, _ := pastComments(text, absent.Span.Start)
	if fenceOf(opener.In(text)) == tomlFence {
		return parseTOML(text, opener, absent)
	}
	return parseYAML(text, opener, absent).withSecond(text)
}

// ParseBare reads a text that is YAML throughout, with no fences around it.
func ParseBare(text string) *Header {
	whole := source.Span{End: len(text)}
	h := &Header{Present: true, Span: whole, Inside: whole}
	h.read(source.WithoutLoneCR(text), maxRecords)
	for i, problem := range h.Problems {
		h.Problems[i].Message = strings.NewReplacer(" in the header", "", "the header", "the file").Replace(problem.Message)
	}
	return h
}

func parseYAML(text string, opener source.Span, absent *Header) *Header {
	if fenceOf(opener.In(text)) != yamlFence {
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
	understood := closed && h.read(text, maxItems)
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
