package outline

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"planls/analysis/source"
)

const longestLabel = 48 // bytes; anything longer before a colon is a sentence

// A Label is a line of the form "Name: value", however it is emphasised.
type Label struct {
	Name  string
	Value source.Span // may be empty
}

// Is reports whether the label has one of the names, in any letter case.
func (l Label) Is(names ...string) bool { return isOneOf(l.Name, names) }

func isOneOf(written string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return len(written) == len(name) && strings.EqualFold(written, name) })
}

// Label reads a line or a heading's text as a label. "**Status:** v", "**Status**: v",
// "**Status: v**" and "Status：v" all give the name Status and the value v.
func (o *Outline) Label(line source.Span) (Label, bool) {
	return o.labelAt(line, indexColon(o.Text[line.Start:min(line.End, line.Start+longestLabel)]))
}

// DashedLabel is [Outline.Label] for a line such as "Status — Done".
func (o *Outline) DashedLabel(line source.Span) (Label, bool) {
	isDash := func(r rune) bool { return r == '-' || r == '–' || r == '—' }
	return o.labelAt(line, strings.IndexFunc(o.Text[line.Start:min(line.End, line.Start+longestLabel)], isDash))
}

// labelAt divides a line at the colon or dash that stands so many bytes into it.
func (o *Outline) labelAt(line source.Span, colon int) (Label, bool) {
	if colon <= 0 {
		return Label{}, false
	}
	text := o.In(line)
	_, size := utf8.DecodeRuneInString(text[colon:])
	name, value := text[:colon], strings.TrimLeft(text[colon+size:], "*_")
	if closed := len(value) < len(text)-colon-size; !closed && strings.Count(name, "**") == 1 {
		trimmed := strings.TrimSuffix(value, "**")
		line.End -= len(value) - len(trimmed)
		value = trimmed
	}
	label := Label{
		Name:  strings.TrimFunc(name, IsDecoration),
		Value: source.Span{Start: line.End - len(value), End: line.End}.Trim(o.Text),
	}
	return label, label.Name != ""
}

const mostFields = 12

// Fields yields the first few parts of a line such as "Date: May | Status: Done", or else the line.
func (o *Outline) Fields(line source.Span) iter.Seq[source.Span] {
	return func(yield func(source.Span) bool) {
		for range mostFields {
			bar := strings.IndexFunc(o.In(line), func(r rune) bool { return r == '|' || r == '·' || r == '•' })
			if bar < 0 {
				yield(line.Trim(o.Text))
				return
			}
			if !yield(source.Span{Start: line.Start, End: line.Start + bar}.Trim(o.Text)) {
				return
			}
			_, size := utf8.DecodeRuneInString(o.Text[line.Start+bar:])
			line.Start += bar + size
		}
	}
}

// indexColon avoids strings.IndexAny, which is slow outside ASCII.
func indexColon(text string) int {
	before, _, found := strings.Cut(text, ":")
	if wide := strings.Index(before, "："); wide >= 0 || !found {
		return wide
	}
	return len(before)
}

// IsDecoration reports whether a character only dresses up the words beside it: emphasis,
// emoji, spaces and colons.
func IsDecoration(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == '*' || r == '_' || r == '`' || r == ':'
	}
	return r == '：' || unicode.In(r, unicode.S, unicode.Z, unicode.Cf, unicode.Variation_Selector)
}
