package header

import (
	"fmt"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"planls/analysis/source"
)

const maxTOMLBytes = 4 << 10 // the parser is quadratic in the depth of keys

// parseTOML reads the top-level scalars and lists of a header as Hugo and Zola write it.
func parseTOML(text string, opener source.Span, absent *Header) *Header {
	inside, closed := split(text, opener)
	if !closed {
		return absent
	}
	h := &Header{Present: true, Inside: inside, Span: source.Span{Start: opener.Start, End: source.NextLine(text, inside.End)}}
	var values map[string]any
	if inside.End-inside.Start > maxTOMLBytes {
		h.giveUp(text, fmt.Sprintf("the TOML header is past the limit of %d KiB", maxTOMLBytes>>10))
	} else if err := toml.Unmarshal([]byte(inside.In(text)), &values); err != nil {
		h.giveUp(text, "invalid TOML in the header: "+strings.TrimPrefix(err.Error(), "toml: "))
	} else {
		h.Unsafe = "the header is TOML, and planls writes only YAML"
	}
	for at := inside.Start; at < inside.End; at = source.NextLine(text, at) {
		line := source.LineAt(text, at).Trim(text)
		before, after, _ := strings.Cut(line.In(text), "=")
		key := strings.TrimSpace(before)
		if value, ok := values[key]; ok && Find(h.Entries, key) == nil {
			e := tomlEntry(value, source.Span{Start: line.End - len(after), End: line.End}.Trim(text))
			e.Key, e.KeySpan = key, source.Span{Start: line.Start, End: line.Start + len(key)}
			h.Entries = append(h.Entries, e)
		}
	}
	return h
}

// tomlEntry describes a value. The parser gives no places, so a list's items share its span.
func tomlEntry(value any, at source.Span) Entry {
	e := Entry{Span: at}
	switch value := value.(type) {
	case []any:
		e.Kind, e.Flow = List, true
		for _, item := range value {
			e.Children = append(e.Children, tomlEntry(item, at))
		}
	case map[string]any, []map[string]any:
		e.Kind = Mapping
	case time.Time:
		e.Value = value.Format(time.DateOnly)
	default:
		e.Value = fmt.Sprint(value)
	}
	return e
}
