package header

import (
	"bufio"
	"errors"
	"io"
	"strings"
	"sync"
	"unicode"

	"github.com/adrg/frontmatter"

	"planls/analysis/source"
)

// Three dashes are also a rule, and a title is also a YAML comment. This file works out where a
// header ends, and whether it is one at all.

const yamlFence, tomlFence = "---", "+++"

func fenceOf(line string) string { return strings.TrimRight(line, " \t\r\n") }

// pastComments finds the first line from an offset on that is neither blank nor an HTML comment.
func pastComments(text string, from int) (line source.Span, anyComment bool) {
	for {
		rest := strings.TrimLeft(text[from:], " \t\r\n")
		comment, opened := strings.CutPrefix(rest, "<!--")
		if !opened {
			return source.LineAt(text, len(text)-len(rest)), anyComment
		}
		_, after, _ := strings.Cut(comment, "-->")
		from, anyComment = len(text)-len(after), true
	}
}

// errFound stops the library once it has the header, before it copies the body.
var errFound = errors.New("header found")

// readers spares the library a new buffer for each file.
var readers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

// split finds the lines between the fences, or all that follows an opener that is never closed.
func split(text string, opener source.Span) (inside source.Span, closed bool) {
	fence := fenceOf(opener.In(text))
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
		if fenceOf(text[inside.End:next]) == fence {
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
			isKey = isKey || hasTwoWordKey(line)
			return isKey && (!heading || !mayHoldTitle || !readsAsBody(line)) || line[0] == '{'
		}
	}
	return !heading
}

// hasTwoWordKey reports whether a line is like "last updated: May".
func hasTwoWordKey(line string) bool {
	key, _, hasValue := strings.Cut(line, ": ")
	return hasValue && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz") == " "
}

// readsAsBody reports whether a line under what may be a title is more likely Markdown than
// YAML, as "Status: done" and a checkbox are.
func readsAsBody(line string) bool {
	_, isKey := cutKey(line)
	isLabel := isKey && ('A' <= line[0] && line[0] <= 'Z' || line[0] > unicode.MaxASCII)
	return isLabel || strings.HasPrefix(line, "- [ ]") || strings.HasPrefix(line, "- [x]")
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
	h.read(text, maxItems)
	mend := &Mend{Title: "Close the header with ---", Span: source.At(keys.End), Text: yamlFence + "\n"}
	if next := source.LineAt(text, keys.End); next.In(text) == "..." {
		mend.Span, mend.Text = next, yamlFence
	} else if !strings.HasSuffix(keys.In(text), "\n") {
		mend.Text = "\n" + mend.Text
	}
	h.Unsafe = "the header is never closed by a --- line"
	h.Problems = []Problem{{Span: opener, Message: h.Unsafe, Mend: mend}}
	return h
}
