package tracking

import (
	"cmp"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/source"
)

// A part is the meaning of a labelled field in a block.
type part string

// The parts, each named by its usual label.
const (
	date         part = "Date"
	author       part = "By"
	commits      part = "Commit ID(s)"
	results      part = "What Was Done"
	outcome      part = "Result"
	reason       part = "Reason"
	needs        part = "Blocking Dependencies"
	replacements part = "Replacement Plan(s)"
	completed    part = "Completed"
	remaining    part = "Remaining"
)

func (s *state) label(p part) string { return cmp.Or(s.labels[p], string(p)) }

var partsByLabel = map[string]part{
	"completion date": date, "date blocked": date, "abandonment date": date,
	"completed by": author, "identified by": author, "decision by": author, "recorded by": author,
	"commit id(s)": commits, "commit ids": commits, "commit id": commits, "commits": commits, "commit": commits,
	"reason": reason, "reason for abandonment": reason, "reason for partial status": reason,
	"replacement plan(s)": replacements, "replacement plan": replacements, "replacement plans": replacements,
	"what was done": results, "result": outcome, "blocking dependencies": needs, "completed": completed, "remaining": remaining,
}

// partNamed gives the meaning of a label in any letter case, or "".
func partNamed(label string) part { return partsByLabel[strings.ToLower(label)] }

// A block records one change of state.
type block struct {
	*state
	outline.Heading
	day    source.Span // in the heading of a partial block; may be empty
	fields map[part]field
}

// A field is a label with the text on its line and on the lines below. The zero value is an absent one.
type field struct {
	name   string
	line   source.Span
	label  source.Span // with its emphasis and colon
	values []source.Span
}

// garbledEmoji is what the original verifier's --fix writes in place of an emoji.
const garbledEmoji = `\360\237`

func readBlocks(o *outline.Outline) (blocks []*block) {
	for _, h := range o.Headings {
		if b := readHeading(o, h); b != nil {
			if n := len(blocks); n > 0 {
				blocks[n-1].Section.End = min(blocks[n-1].Section.End, h.Line.Start)
			}
			blocks = append(blocks, b)
		}
	}
	for _, b := range blocks {
		b.fields = readFields(o, b.Body())
	}
	return blocks
}

func readHeading(o *outline.Outline, h outline.Heading) *block {
	name := h.Text.TrimFunc(o.Text, outline.IsDecoration)
	text := o.In(name)
	if h.Level < 2 || h.Level > 3 {
		return nil
	}
	for _, s := range [...]*state{done, blocked, abandoned, active} {
		if strings.HasSuffix(text, s.heading) || strings.EqualFold(text, s.heading) {
			return &block{state: s, Heading: h}
		}
	}
	n := len(partial.heading)
	if len(text) < n || !strings.EqualFold(text[:n], partial.heading) {
		return nil
	}
	// "Partial progress bars" is a section like any other.
	day := source.Span{Start: name.Start + n, End: name.End}.TrimFunc(o.Text, func(r rune) bool { return strings.ContainsRune(" ()-–—:", r) })
	if written := o.In(day); written != "" && !strings.ContainsAny(written, "0123456789") && !strings.Contains(written, "YYYY") {
		return nil
	}
	return &block{state: partial, Heading: h, day: day}
}

// readFields lets a value run up to the next label, or up to a blank line once it has begun.
func readFields(o *outline.Outline, within source.Span) map[part]field {
	fields := map[part]field{}
	var current part
	next, inList := 0, false
	for _, line := range o.LinesIn(within) {
		adjoins := source.LineAt(o.Text, line.Start).Start == next || inList && line.Item
		next, inList = source.NextLine(o.Text, line.End), line.Depth > 0
		label, labelled := o.Label(line.Span)
		p, emphasised := partNamed(label.Name), strings.HasPrefix(o.In(line.Span), "**")
		switch f := fields[current]; {
		case p != "" && fields[p].name == "" && (emphasised || !line.Item || current == ""):
			current, fields[p] = p, newField(o, line.Span, label)
		case current == "":
		case labelled && emphasised && !line.Item, !adjoins && f.filled():
			current = ""
		default:
			f.values = append(f.values, line.Span)
			fields[current] = f
		}
	}
	return fields
}

func newField(o *outline.Outline, line source.Span, label outline.Label) field {
	f := field{name: label.Name, line: line, label: line}
	if !label.Value.Empty() {
		f.label = source.Span{Start: line.Start, End: label.Value.Start}.Trim(o.Text)
		f.values = []source.Span{label.Value}
	}
	return f
}

// filled reports whether there is such a field, and it has a value.
func (f field) filled() bool { return len(f.values) > 0 }

// text joins a field's values, less any placeholder.
func (f field) text(o *outline.Outline) string {
	var values []string
	for _, value := range f.values {
		if !isPlaceholder(o.In(value)) {
			values = append(values, o.In(value))
		}
	}
	const longest = 400
	return strings.Clone(source.Printable(source.Clip(strings.Join(values, " "), longest)))
}
