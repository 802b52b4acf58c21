package header

import (
	"slices"
	"strings"

	"planls/analysis/source"
	"planls/analysis/status"
)

// Release 0.1.0 missed a header below a comment, and stored its block in a new one above. Such a
// file is read as if the two were joined, and the next edit joins them.

const blockKey = "pentimento"

// withSecond takes in the header that follows this one and a comment, if there is such a one.
func (h *Header) withSecond(text string) *Header {
	block := Find(h.Entries, blockKey)
	if block == nil || h.Unsafe != "" {
		return h
	}
	opener, commented := pastComments(text, h.Span.End)
	if !commented {
		return h
	}
	second := parseYAML(text, opener, &Header{})
	if len(second.Entries) == 0 || second.Unsafe != "" || readsAsBody(strings.TrimSpace(second.Inside.In(text))) {
		return h
	}
	moved := h.Inside.In(text)
	if wrong := misreadStatus(block, second); wrong != nil {
		key, lines := wrong.KeySpan, wrong.Lines(text)
		moved = text[h.Inside.Start:lines.Start] + text[lines.End:h.Inside.End]
		block.Children = slices.DeleteFunc(block.Children, func(e Entry) bool { return e.KeySpan == key })
	}
	problem := Problem{Span: source.LineAt(text, h.Span.Start), Message: "the file has two headers, and other tools read only one of them"}
	joined := strings.ReplaceAll(text[h.Span.End:second.Inside.End]+moved, "\r\n", "\n")
	sharesAKey := slices.ContainsFunc(h.Entries, func(e Entry) bool { return Find(second.Entries, e.Key) != nil })
	one := Parse(joined + yamlFence)
	if sharesAKey || len(one.Entries) != len(h.Entries)+len(second.Entries) || len(one.Problems) > len(h.Problems)+len(second.Problems) {
		h.Unsafe = "the file has two headers that do not fit together; join them by hand"
	} else {
		h.Join = &Mend{Title: "Join the two headers", Span: source.Span{Start: h.Span.Start, End: second.Inside.End}, Text: joined, Safe: true}
		problem.Mend = h.Join
		h.Problems, second.Problems = nil, nil // their fixes would overlap this one, and they return after it
	}
	h.Problems = slices.Concat([]Problem{problem}, h.Problems, second.Problems)
	h.Entries = append(second.Entries, h.Entries...) // the block that was in force stays so
	h.Span.End, h.Inside.End = second.Span.End, second.Inside.End
	return h
}

// misreadStatus finds a stored status that came from taking the first todo's for the plan's.
// One that the user set is pinned or superseded.
func misreadStatus(block *Entry, second *Header) *Entry {
	stored, todos := Find(block.Children, "status"), Find(second.Entries, "todos")
	if stored == nil || block.Flow || Find(block.Children, "pinned") != nil || Find(block.Children, "derived") != nil ||
		todos == nil || len(todos.Children) == 0 {
		return nil
	}
	first, rank := Find(todos.Children[0].Children, "status"), status.Status(stored.Value).Rank()
	if first == nil || rank < 0 || rank > status.SaidAlone(first.Value).Rank() {
		return nil
	}
	return stored
}
