package codeactions

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/header"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// The header is edited as text, one key at a time, and read again after each step. Nothing is
// serialised, so whatever is not being changed keeps its bytes. If a step does not read back as
// intended, or changes how another key reads, the whole edit is refused.

// EditHeader applies Set, Unset and Tags edits. Only an agent folder holds legacy top-level keys.
func EditHeader(text string, agentFolder bool, edits ...edit.Edit) (string, error) {
	h := header.Parse(text)
	if h.Unsafe != "" {
		return "", errors.New(h.Unsafe)
	}
	if h.Join != nil {
		text = text[:h.Join.Span.Start] + strings.ReplaceAll(h.Join.Text, "\n", source.Ending(text)) + text[h.Join.Span.End:]
		h = header.Parse(text)
	}
	e := &headerEditor{text: text[:h.Span.End], header: h, ending: source.Ending(text), agent: agentFolder}
	for _, w := range edits {
		before := *e
		key, applied := e.apply(w)
		stillHeader := e.header.Span.End == len(e.text) && e.header.Unsafe == "" && len(e.header.Problems) <= len(h.Problems)
		if e.reread > mostReread {
			return "", errors.New(e.header.Unsafe)
		}
		if !applied || !stillHeader || !slices.Equal(e.allBut(key), before.allBut(key)) {
			return "", fmt.Errorf("the '%s' block is written in a way that cannot be changed safely", plan.Block)
		}
	}
	body := text[h.Span.End:]
	if !e.header.Present && h.Present && header.Parse(e.text+body).Present {
		e.text += e.lines("---", "---") // or the body's first lines would be taken for the header
	}
	if e.header.Present && header.Parse(e.text+body).Span.End != len(e.text) {
		return "", errors.New("the file has two headers; join them by hand")
	}
	return e.text + body, nil
}

type headerEditor struct {
	text   string // up to the end of the header
	header *header.Header
	ending string
	agent  bool
	reread int // bytes, over all steps
}

// mostReread ends an edit of very many steps in a very large header.
const mostReread = 1 << 20

func (e *headerEditor) apply(w edit.Edit) (key string, applied bool) {
	switch w := w.(type) {
	case edit.Set:
		return w.Key, e.set(w.Key, w.Value)
	case edit.Unset:
		return w.Key, e.unset(w.Key)
	case edit.Tags:
		return plan.KeyTags, e.setTags(w)
	}
	return "", false
}

// allBut lists the keys and values of the header and its block, but for one key.
func (e *headerEditor) allBut(key string) (words []string) {
	var add func(entries []header.Entry, skipped ...string)
	add = func(entries []header.Entry, skipped ...string) {
		for _, entry := range entries {
			if !slices.Contains(skipped, entry.Key) {
				words = append(words, entry.Key, entry.Value)
				add(entry.Children)
			}
		}
	}
	add(e.header.Entries, key, plan.Block)
	if e.block() != nil {
		add(e.block().Children, key)
	}
	return words
}

func (e *headerEditor) replace(span source.Span, text string) {
	if e.reread += len(e.text); e.reread > mostReread {
		e.header = &header.Header{Unsafe: "the header is too large for this edit"}
		return
	}
	e.text = e.text[:span.Start] + text + e.text[span.End:]
	e.header = header.Parse(e.text)
}

func (e *headerEditor) lines(lines ...string) string { return strings.Join(lines, e.ending) + e.ending }

func (e *headerEditor) block() *header.Entry { return header.Find(e.header.Entries, plan.Block) }

// ours returns the entry to edit for a key, or nil if there is none or it is another tool's.
func (e *headerEditor) ours(key string) *header.Entry {
	if entry, foreign := plan.Locate(e.header, key, e.agent); !foreign {
		return entry
	}
	return nil
}

func (e *headerEditor) set(key, value string) bool {
	holds := func() bool {
		entry := e.ours(key)
		return entry != nil && entry.Kind == header.Scalar && entry.Value == value && !entry.Span.Empty()
	}
	if holds() {
		return true
	}
	e.unfoldBlock()
	style := ""
	if entry := e.ours(key); entry != nil {
		style = entry.Span.In(e.text)
	}
	e.write(key, scalar(value, style))
	return holds()
}

// write gives a key a value that is already in YAML's spelling.
func (e *headerEditor) write(key, written string) {
	line := key + ": " + written
	entry, block := e.ours(key), e.block()
	switch {
	case entry != nil:
		span := e.liftValue(entry)
		if span.Empty() {
			written = " " + written
		}
		e.replace(span, written)
	case !e.header.Present:
		e.replace(e.header.Span, e.lines("---", plan.Block+":", "  "+line, "---"))
	case block == nil:
		e.replace(source.At(e.header.Inside.End), e.lines(plan.Block+":", "  "+line))
	case block.Kind == header.Mapping:
		at := source.NextLine(e.text, block.KeySpan.End) // above any comment on the first key
		for _, sibling := range block.Children {
			if i := slices.Index(plan.Keys, sibling.Key); i >= 0 && i < slices.Index(plan.Keys, key) {
				at = sibling.Lines(e.text).End
			}
		}
		e.replace(source.At(at), e.lines(e.indentOf(block.Children[0].KeySpan)+line))
	case block.Span.Empty():
		e.replace(source.At(block.Lines(e.text).End), e.lines("  "+line))
	}
}

// liftValue returns the place of a key's value on the key's own line. A value on the lines below
// is taken out, and its comments stay.
func (e *headerEditor) liftValue(entry *header.Entry) source.Span {
	between := e.text[entry.KeySpan.End:entry.Span.Start]
	if !strings.ContainsAny(between, "\r\n") {
		return entry.Span
	}
	items := entry.Children
	if entry.Kind != header.List || entry.Flow {
		items = []header.Entry{*entry}
	}
	for _, item := range slices.Backward(items) {
		e.removeItem(item)
	}
	return source.At(entry.KeySpan.End + strings.IndexByte(between, ':') + 1)
}

// removeItem takes out a value that has its lines to itself, with any dash before it.
func (e *headerEditor) removeItem(item header.Entry) {
	start := source.LineAt(e.text, item.Span.Start).Trim(e.text).Start
	e.removeLines(source.Span{Start: min(start, item.Span.Start), End: item.Span.End})
}

func (e *headerEditor) indentOf(s source.Span) string {
	return e.text[source.LineAt(e.text, s.Start).Start:s.Start]
}

// unfoldBlock puts each key of a block in braces on a line of its own, since pentimento reads
// no other form. A block that says null becomes an empty one.
func (e *headerEditor) unfoldBlock() {
	block := e.block()
	if block == nil || block.Span.Empty() || strings.Contains(block.Span.In(e.text), " #") {
		return
	}
	if isNull := block.Kind == header.Scalar && block.Value == ""; isNull || block.Kind == header.Mapping && block.Flow {
		lines := []string{":"}
		for _, child := range block.Children {
			lines = append(lines, "  "+e.text[child.KeySpan.Start:child.Span.End])
		}
		e.replace(source.Span{Start: block.KeySpan.End, End: block.Span.End}, strings.Join(lines, e.ending))
	}
}
