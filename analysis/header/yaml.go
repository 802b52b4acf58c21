package header

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"planls/analysis/source"
)

const (
	maxBadLines = 8
	maxBytes    = 256 << 10 // each bad line costs another parse
	maxItems    = 1000      // of one list or mapping, since tags and keys are compared in pairs
	maxRecords  = 10_000    // the same for a state file, which has a key for each story
)

// read parses the YAML between the fences. A line that the parser rejects is blanked and the
// parse is tried again, so one bad value does not cost the other keys.
func (h *Header) read(text string, limit int) (understood bool) {
	if h.Inside.End-h.Inside.Start > maxBytes {
		return h.giveUp(text, fmt.Sprintf("the header is past the limit of %d KiB", maxBytes>>10))
	}
	r := newReader(text, h.Inside, limit)
	for range maxBadLines + 1 {
		var document yaml.Node
		r.last.line = 0 // blanking a line changes its columns
		err := yaml.Unmarshal(r.yaml, &document)
		if err != nil {
			problem, blanked := r.blankBadLine(err)
			h.Problems = append(h.Problems, problem)
			if !blanked {
				break
			}
			continue
		}
		if len(document.Content) == 0 {
			return true
		}
		root := r.entry(document.Content[0], h.Inside.Start, h.Inside.End, 0)
		if root.Kind != Mapping {
			return h.giveUp(text, "the header is not a list of 'key: value' lines")
		}
		if r.tooLong {
			return h.giveUp(text, fmt.Sprintf("the header is past the limit of %d keys or items in one list", limit))
		}
		if root.Flow {
			h.Unsafe = "the header is written in braces"
		}
		h.Entries, h.Problems = root.Children, append(h.Problems, r.duplicates...)
		return true
	}
	h.Problems, h.Unsafe = h.Problems[:1], "the header is not valid YAML"
	return false
}

func (h *Header) giveUp(text, reason string) bool {
	h.Unsafe = reason
	h.Problems = []Problem{{Span: source.LineAt(text, h.Inside.Start), Message: reason}}
	return false
}

// A reader turns YAML nodes, which have only a line and column, into entries with spans.
type reader struct {
	text       string
	base       int
	yaml       []byte              // the header's text, bad lines blanked
	lines      []int               // where each line starts in text
	blanked    map[int]source.Span // values taken as written, by the start of their line
	duplicates []Problem
	limit      int // of the items in one list or mapping
	tooLong    bool
	last       struct{ line, column, offset int } // lets a walk along one long line resume
}

func newReader(text string, inside source.Span, limit int) *reader {
	r := &reader{text: text, base: inside.Start, yaml: []byte(inside.In(text)), lines: []int{inside.Start}, limit: limit}
	for i, c := range inside.In(text) {
		switch {
		case c == '\n':
			r.lines = append(r.lines, r.base+i+1)
		case c == '\u0085':
			// YAML would count a line here, and at the next two. A space of the same length keeps every offset.
			copy(r.yaml[i:], "\u00a0")
		case c == '\u2028' || c == '\u2029':
			copy(r.yaml[i:], "\u2002")
		case c == utf8.RuneError && !strings.HasPrefix(text[r.base+i:], "\uFFFD"), c < ' ' && c != '\r' && c != '\t', c == 0x7f:
			r.yaml[i] = '?' // a stray byte in one value should not cost the whole header
		}
	}
	return r
}

// offset finds a line and a column in characters, both from 1.
func (r *reader) offset(line, column int) int {
	line = max(1, min(line, len(r.lines)))
	if r.last.line != line {
		r.last.line, r.last.column, r.last.offset = line, 1, r.lines[line-1]-r.base
	}
	for ; r.last.column > max(1, column); r.last.column-- {
		_, size := utf8.DecodeLastRune(r.yaml[:r.last.offset])
		r.last.offset -= size
	}
	for ; r.last.column < column && r.last.offset < len(r.yaml); r.last.column++ {
		_, size := utf8.DecodeRune(r.yaml[r.last.offset:])
		r.last.offset += size
	}
	return r.base + r.last.offset
}

// start is where a node is written, given that it lies between the offsets after and limit.
func (r *reader) start(node *yaml.Node, after, limit int) int {
	return max(after, min(r.offset(node.Line, node.Column), limit))
}

// entry describes a node that is written somewhere between the offsets after and limit.
func (r *reader) entry(node *yaml.Node, after, limit, depth int) Entry {
	start := r.start(node, after, limit)
	e := Entry{Flow: node.Style&yaml.FlowStyle != 0, Span: source.Span{Start: start, End: limit}}
	switch node.Kind {
	case yaml.MappingNode:
		e.Kind = Mapping
	case yaml.SequenceNode:
		e.Kind = List
	case yaml.AliasNode:
		e.Kind, e.Span.End = Alias, min(limit, start+1+len(node.Value))
		return e
	default:
		return r.scalar(node, e, after)
	}
	const deepestRead = 3 // the keys of a todo
	if depth < deepestRead {
		e.Children = r.children(node, start, limit, depth+1)
	}
	if len(e.Children) > 0 {
		start = e.Children[len(e.Children)-1].Span.End
	}
	switch closer := strings.IndexAny(r.text[start:limit], "]}"); {
	case len(e.Children) < len(node.Content)/2 || len(e.Children) == 0 && len(node.Content) > 0:
		e.Span = r.withoutTrailingComments(e.Span)
	case e.Flow && closer >= 0:
		e.Span.End = start + closer + 1
	default:
		e.Span.End = start
	}
	return e
}

func (r *reader) children(node *yaml.Node, after, limit, depth int) []Entry {
	step := 1
	if node.Kind == yaml.MappingNode {
		step = 2
	}
	if len(node.Content)/step > r.limit {
		r.tooLong = true
		return nil
	}
	entries := make([]Entry, 0, len(node.Content)/step)
	first := map[string]source.Span{}
	for i := 0; i < len(node.Content); i += step {
		child := node.Content[i]
		after = r.start(child, after, limit)
		end := limit
		if i+step < len(node.Content) {
			end = r.start(node.Content[i+step], after, limit)
		}
		if step == 1 {
			entries = append(entries, r.entry(child, after, end, depth))
			continue
		}
		key := r.scalar(child, Entry{Span: source.Span{Start: after, End: end}}, after)
		colon := key.Span.End + strings.IndexByte(r.text[key.Span.End:end], ':') + 1
		e := r.entry(node.Content[i+1], colon, end, depth)
		e.Key, e.KeySpan = child.Value, key.Span
		if r.blanked != nil && e.Span.Empty() {
			if written, ok := r.blanked[source.LineAt(r.text, after).Start]; ok && written.Start >= colon {
				e.Span, e.Value = written, written.In(r.text)
			}
		}
		if earlier, repeated := first[e.Key]; repeated {
			r.addDuplicate(&e, Find(entries, e.Key), earlier)
		} else {
			first[e.Key] = e.KeySpan
		}
		entries = append(entries, e)
	}
	return entries
}
