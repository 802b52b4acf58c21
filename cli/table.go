package cli

import (
	"slices"
	"strings"
)

const gap = "  "

// A column says how one of a table's columns is headed, and how it gives way on a narrow screen.
type column struct {
	heading string
	lead    bool // it stands alone above the rest of its row when the table is too wide

	// A column with a least width may be cut to it. Room is handed back to the columns with the
	// greatest least width first, up to their comfortable width, and then again without limit.
	least, comfortable int
	cut                func(text string, width int) string // truncate, if nil
}

// table prints rows under their headings, fitted to the screen.
func (s *screen) table(columns []column, rows [][]cell) {
	if lines, fits := s.aligned(columns, rows, s.width); fits {
		s.printLines(lines...)
	} else {
		s.stacked(columns, rows)
	}
}

// aligned paints a table in columns, if they can be made to fit a width.
func (s *screen) aligned(columns []column, rows [][]cell, width int) (lines []string, fits bool) {
	widths, fits := fit(columns, rows, width)
	if !fits {
		return nil, false
	}
	lines = append(lines, s.row(columns, widths, headings(columns)))
	for _, row := range rows {
		lines = append(lines, s.row(columns, widths, row))
	}
	return lines, true
}

func headings(columns []column) []cell {
	cells := make([]cell, len(columns))
	for i, c := range columns {
		cells[i] = cell{c.heading, bold}
	}
	return cells
}

// fit settles the widths of the columns within a total, where 0 is no limit.
func fit(columns []column, rows [][]cell, total int) (widths []int, fits bool) {
	natural := make([]int, len(columns))
	for _, row := range append(slices.Clip(rows), headings(columns)) {
		for i, c := range row {
			natural[i] = max(natural[i], widthOf(c.text))
		}
	}
	if total == 0 {
		return natural, true
	}
	widths = slices.Clone(natural)
	spare := total - len(gap)*(len(columns)-1)
	var shrunk []int
	for i, c := range columns {
		if c.least > 0 && c.least < natural[i] {
			widths[i], shrunk = c.least, append(shrunk, i)
		}
		spare -= widths[i]
	}
	if spare < 0 {
		return nil, false
	}
	slices.SortStableFunc(shrunk, func(a, b int) int { return columns[b].least - columns[a].least })
	grow := func(i, limit int) {
		more := max(0, min(spare, min(limit, natural[i])-widths[i]))
		widths[i], spare = widths[i]+more, spare-more
	}
	for _, i := range shrunk {
		grow(i, columns[i].comfortable)
	}
	for _, i := range shrunk {
		grow(i, total)
	}
	return widths, true
}

func (s *screen) row(columns []column, widths []int, cells []cell) string {
	var line strings.Builder
	for i, c := range cells {
		if widthOf(c.text) > widths[i] && columns[i].cut != nil {
			c.text = columns[i].cut(c.text, widths[i])
		}
		c.text = truncate(c.text, widths[i])
		line.WriteString(s.paint(c.look, c.text))
		line.WriteString(strings.Repeat(" ", max(0, widths[i]-widthOf(c.text))+len(gap)))
	}
	return strings.TrimRight(line.String(), " ")
}

// stacked prints each row as its leading cell with the others indented below.
func (s *screen) stacked(columns []column, rows [][]cell) {
	lead := max(0, slices.IndexFunc(columns, func(c column) bool { return c.lead }))
	for _, row := range rows {
		first := max(0, slices.IndexFunc(row, func(c cell) bool { return c.text != "" }))
		if row[lead].text != "" {
			first = lead
		}
		s.sentence(row[first].look.with(bold), row[first].text)
		others := slices.Delete(slices.Clone(row), first, first+1)
		s.printLines(indented(gap, gap, s.fields(s.room(len(gap)), others...))...)
	}
}
