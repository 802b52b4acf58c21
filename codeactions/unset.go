package codeactions

import (
	"planls/analysis/header"
	"planls/analysis/plan"
	"planls/analysis/source"
	"strings"
)

func (e *headerEditor) unset(key string) bool {
	if e.ours(key) == nil {
		return true
	}
	e.unfoldBlock()
	opener, closer := e.header.Inside.Start, len(e.text)-e.header.Inside.End
	// A key may stand twice, or in both the block and the legacy form.
	for entry := e.ours(key); entry != nil; entry = e.ours(key) {
		if strings.TrimSpace(e.indentOf(entry.KeySpan)) != "" {
			return false
		}
		e.removeKey(entry)
	}
	if block := e.block(); block != nil && block.Span.Empty() {
		e.removeKey(block)
	}
	if e.header.Present && e.header.Inside.Empty() {
		if !strings.Contains(e.text, "-->") { // a header below a comment is not one that planls added
			e.replace(e.header.Span, "")
		}
	} else if !e.header.Present && opener < len(e.text)-closer {
		// Comments alone between the fences would be read as headings.
		e.replace(source.At(opener), e.lines(plan.Block+":"))
	}
	return true
}

// removeKey leaves a top-level key's comments unindented, or a block scalar above would take them in.
func (e *headerEditor) removeKey(entry *header.Entry) {
	at, topLevel := entry.KeySpan.Start, e.indentOf(entry.KeySpan) == ""
	e.removeLines(source.Span{Start: at, End: e.liftValue(entry).End})
	for ; topLevel && at < len(e.text); at = source.NextLine(e.text, at) {
		content := source.LineAt(e.text, at).Trim(e.text)
		if content.Empty() {
			continue
		} else if e.text[content.Start] != '#' {
			return
		}
		e.replace(source.Span{Start: at, End: content.Start}, "")
	}
}

// removeLines takes out the lines that a span lies on, but for a comment at their end.
func (e *headerEditor) removeLines(s source.Span) {
	lines := source.WholeLines(e.text, s)
	if comment := (source.Span{Start: s.End, End: lines.End}).Trim(e.text); !comment.Empty() {
		lines = source.Span{Start: s.Start, End: comment.Start}
	}
	e.replace(lines, "")
}
