package outline

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"planls/analysis/source"
	"planls/analysis/status"
)

// doubtful marks brackets that are a box only if their list has others: "[P]" may be a label.
const doubtful = 0

// Ticked reports whether the box is marked as done.
func (b Box) Ticked() bool { return b.Mark == 'x' || b.Mark == 'X' }

// BoxAt reads a checkbox that opens a span, such as a table's cell or a heading's text. A word in
// brackets is no box there.
func (o *Outline) BoxAt(s source.Span) (Box, bool) {
	s.Start = s.End - len(strings.TrimPrefix(o.In(s), "- "))
	box, ok := o.cutBox(s)
	return box, ok && box.Mark != doubtful && !box.Worded
}

// addBox reads a checkbox at the start of a line. Besides proper list items it takes what a
// reader would: a bullet that Markdown missed for want of a space.
func (b *builder) addBox(line Line) {
	if !line.Item {
		rest := b.In(line.Span)
		if rest == "" || rest[0] != '-' && rest[0] != '*' && rest[0] != '+' || strings.HasPrefix(rest, "**") {
			return
		}
		line.Start, line.Depth = line.End-len(strings.TrimLeft(rest[1:], " \t")), line.Depth+1
	}
	if box, ok := b.cutBox(line.Span); ok && (line.Item || box.Mark != doubtful) {
		box.Depth, box.Quoted = line.Depth, line.Quoted
		b.Boxes = append(b.Boxes, box)
		b.anyDoubtful = b.anyDoubtful || box.Mark == doubtful
	}
}

// cutBox reads the brackets that open a span, in backticks, in bold or bare.
func (o *Outline) cutBox(s source.Span) (Box, bool) {
	const longest = len("[ not applicable ]")
	rest := strings.TrimLeft(o.In(s), "`*")
	if rest == "" || rest[0] != '[' {
		return Box{}, false
	}
	wrapper, end := o.Text[s.Start:s.End-len(rest)], strings.IndexByte(rest[:min(len(rest), longest)], ']')
	if end < 0 || rest[1] == '[' || rest[1] == '^' || end != len("[x") && strings.Contains(wrapper, "`") {
		return Box{}, false
	}
	box := Box{Mark: markOf(rest[1:end]), Span: source.Span{Start: s.End - len(rest), End: s.End - len(rest) + end + 1}}
	box.Worded = end > len("[x") && len(strings.TrimFunc(rest[1:end], IsDecoration)) > 1
	rest = strings.TrimPrefix(rest[end+1:], wrapper)
	box.Text = source.Span{Start: s.End - len(rest), End: s.End}.Trim(o.Text)
	isLink := strings.HasPrefix(rest, "(") || strings.HasPrefix(rest, "[")
	return box, !isLink && (box.Mark != doubtful || wrapper == "" && strings.HasPrefix(rest, " "))
}

// markOf reduces what stands between the brackets to one of the marks that [Box] lists.
func markOf(inside string) byte {
	if inside = cmp.Or(strings.TrimSpace(inside), " "); len(inside) == 1 && strings.ContainsAny(inside, " xX/-~>!?") {
		return inside[0]
	}
	first, _ := utf8.DecodeRuneInString(inside)
	switch said := status.Shown(inside); {
	case slices.Contains(droppedMarks, strings.ToLower(inside)):
		return '-'
	case unicode.IsDigit(first):
		return doubtful
	case said == status.Complete:
		return 'x'
	case said == status.Partial:
		return '/'
	case said == status.NotStarted, strings.EqualFold(inside, "blocked"), first >= utf8.RuneSelf && unicode.IsSymbol(first):
		return '?'
	}
	return doubtful
}

var droppedMarks = []string{"skip", "skipped", "n/a", "cancelled", "canceled", "dropped", "wontfix", "deferred"}

// settleBoxes decides whether the doubtful boxes of one list, from an index on, are boxes.
func (b *builder) settleBoxes(first, depth int) {
	boxes := b.Boxes[first:]
	if !slices.ContainsFunc(boxes, func(box Box) bool { return box.Depth == depth && box.Mark != doubtful }) {
		b.Boxes = b.Boxes[:first+len(slices.DeleteFunc(boxes, func(box Box) bool { return box.Depth == depth && box.Mark == doubtful }))]
		return
	}
	for i := range boxes {
		if boxes[i].Mark == doubtful {
			boxes[i].Mark = '?'
		}
	}
}
