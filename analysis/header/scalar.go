package header

import (
	"strings"
	"unicode"

	"go.yaml.in/yaml/v4"

	"planls/analysis/source"
)

// scalar narrows an entry's span, which reaches up to the next entry, to the scalar itself.
func (r *reader) scalar(node *yaml.Node, e Entry, after int) Entry {
	if node.Tag != "!!null" {
		e.Value = node.Value
	}
	written := e.Span.In(r.text)
	switch {
	case node.Value == "" && node.Style == 0:
		e.Span = source.At(after)
	case node.Style == 0 && strings.HasPrefix(written, node.Value):
		e.Span.End = e.Span.Start + len(node.Value)
	case strings.HasPrefix(written, `"`) || strings.HasPrefix(written, "'"):
		e.Span.End = e.Span.Start + quotedLength(written)
	default:
		e.Span = r.withoutTrailingComments(e.Span)
	}
	return e
}

func quotedLength(written string) int {
	quote := written[0]
	for i := 1; i < len(written); i++ {
		switch {
		case quote == '"' && written[i] == '\\', quote == '\'' && strings.HasPrefix(written[i:], "''"):
			i++
		case written[i] == quote:
			return i + 1
		}
	}
	return len(written)
}

func (r *reader) withoutTrailingComments(s source.Span) source.Span {
	for {
		s.End = s.Start + len(strings.TrimRightFunc(s.In(r.text), unicode.IsSpace))
		line := source.Span{Start: source.LineAt(r.text, s.End).Start, End: s.End}
		if last := strings.TrimSpace(line.In(r.text)); line.Start <= s.Start || last != "-" && !strings.HasPrefix(last, "#") {
			return s
		}
		s.End = line.Start
	}
}
