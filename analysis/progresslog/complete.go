package progresslog

import (
	"slices"
	"strings"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// Complete offers a label where a step's text starts, and an outcome in the Achieved column.
func (l *Log) Complete(doc *plan.Document, offset int) (source.Span, []plan.Choice) {
	o := doc.Outline
	line := source.LineAt(o.Text, offset)
	if boxes := o.BoxesIn(line); len(boxes) > 0 {
		return completeLabel(o.Text, source.Span{Start: boxes[0].Span.End, End: line.End}, offset)
	}
	if t := l.At(offset); t != nil && t.table != nil {
		if i := slices.IndexFunc(t.Evidence, func(row plan.Evidence) bool { return line.Touches(row.Row) }); i >= 0 {
			if cell, column := cellAt(o.Text, t.Evidence[i].Row.Start, line.End, offset); column == t.table.columns[achievedColumn] {
				return cell, outcomes
			}
		}
	}
	return source.Span{}, nil
}

func completeLabel(text string, afterBox source.Span, offset int) (source.Span, []plan.Choice) {
	if offset <= afterBox.Start {
		return source.Span{}, nil
	}
	typed := strings.TrimLeft(text[afterBox.Start:offset], " ")
	span := source.Span{Start: offset - len(typed), End: offset}
	if !slices.ContainsFunc(labels, func(label plan.Choice) bool { return strings.HasPrefix(label.Value, strings.ToLower(typed)) }) {
		return source.Span{}, nil
	}
	// Take in the rest of a label, or the parenthesis that an editor closed.
	rest := text[offset:afterBox.End]
	if word, _, closed := strings.Cut(rest, ")"); closed && !strings.Contains(word, " ") && (typed != "" || strings.HasPrefix(word, "(")) {
		span.End += len(word) + len(")")
	}
	choices := slices.Clone(labels)
	if span.End < afterBox.End && text[span.End] != ' ' {
		for i := range choices {
			choices[i].Label, choices[i].Value = choices[i].Value, choices[i].Value+" "
		}
	}
	return span, choices
}

// cellAt finds the column at an offset in a row, and the cell's text up to there at least.
// It reads the row itself, since an empty or unfinished cell has no place in the outline.
func cellAt(text string, start, end, offset int) (cell source.Span, column int) {
	cell = source.Span{Start: start, End: end}
	for i := start; i < end; i++ {
		if text[i] != '|' || i > start && text[i-1] == '\\' {
			continue
		}
		if i >= offset {
			cell.End = i
			break
		}
		cell.Start = i + 1
		if i > start {
			column++
		}
	}
	if cell = cell.Trim(text); cell.Empty() {
		return source.At(offset), column
	}
	return source.Span{Start: min(cell.Start, offset), End: max(cell.End, offset)}, column
}
