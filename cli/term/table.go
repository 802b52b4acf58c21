package term

import (
	"slices"
	"strings"
)

// Gap stands between columns, and is one step of indent.
const Gap = "  "

// A Column says how one of a table's columns is headed, and how it gives way on a narrow screen.
type Column struct {
	Heading string
	Spare   bool // it is left out, the leftmost first, if that lets the table fit
	Lead    bool // it stands alone above the rest of its row when the table is too wide

	// A column with a least width may be cut to it. Room is handed back to the columns with the
	// greatest least width first, up to their comfortable width, and then again without limit.
	Least, Comfortable int
	Cut                func(text string, width int) string // by default the text ends in "..."
}

// Table prints rows under their headings, fitted to the screen. With no rows it prints nothing.
func (s *Screen) Table(columns []Column, rows [][]Cell) {
	if len(rows) > 0 && !s.tableIfItFits(columns, rows) {
		s.stacked(columns, rows)
	}
}

func (s *Screen) tableIfItFits(columns []Column, rows [][]Cell) bool {
	lines, fits := s.aligned(columns, rows, s.Width)
	s.PrintLines(lines...)
	spare := slices.IndexFunc(columns, func(c Column) bool { return c.Spare })
	if fits || spare < 0 {
		return fits
	}
	narrower := make([][]Cell, len(rows))
	for i, row := range rows {
		narrower[i] = slices.Concat(row[:spare], row[spare+1:])
	}
	return s.tableIfItFits(slices.Concat(columns[:spare], columns[spare+1:]), narrower)
}

// aligned paints a table in columns, if they can be made to fit a width.
func (s *Screen) aligned(columns []Column, rows [][]Cell, width int) (lines []string, fits bool) {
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

func headings(columns []Column) []Cell {
	cells := make([]Cell, len(columns))
	for i, c := range columns {
		cells[i] = Cell{c.Heading, Bold}
	}
	return cells
}

// fit settles the widths of the columns within a total, where 0 is no limit.
func fit(columns []Column, rows [][]Cell, total int) (widths []int, fits bool) {
	natural := make([]int, len(columns))
	for _, row := range append(slices.Clip(rows), headings(columns)) {
		for i, c := range row {
			natural[i] = max(natural[i], WidthOf(c.Text))
		}
	}
	if total == 0 {
		return natural, true
	}
	widths = slices.Clone(natural)
	spare := total - len(Gap)*(len(columns)-1)
	var shrunk []int
	for i, c := range columns {
		if c.Least > 0 && c.Least < natural[i] {
			widths[i], shrunk = c.Least, append(shrunk, i)
		}
		spare -= widths[i]
	}
	if spare < 0 {
		return nil, false
	}
	slices.SortStableFunc(shrunk, func(a, b int) int { return columns[b].Least - columns[a].Least })
	grow := func(i, limit int) {
		more := max(0, min(spare, min(limit, natural[i])-widths[i]))
		widths[i], spare = widths[i]+more, spare-more
	}
	for _, i := range shrunk {
		grow(i, columns[i].Comfortable)
	}
	for _, i := range shrunk {
		grow(i, total)
	}
	return widths, true
}

func (s *Screen) row(columns []Column, widths []int, cells []Cell) string {
	var line strings.Builder
	for i, c := range cells {
		if room := widths[i] - WidthOf(c.Text); room >= 0 {
			line.WriteString(s.Paint(c.Look, c.Text))
			line.WriteString(strings.Repeat(" ", room+len(Gap)))
			continue
		}
		if columns[i].Cut != nil {
			c.Text = columns[i].Cut(c.Text, widths[i])
		}
		line.WriteString(s.Fitted(widths[i], c) + Gap)
	}
	return strings.TrimRight(line.String(), " ")
}

// stacked prints each row as its leading cell with the others indented below.
func (s *Screen) stacked(columns []Column, rows [][]Cell) {
	lead := max(0, slices.IndexFunc(columns, func(c Column) bool { return c.Lead }))
	for _, row := range rows {
		first := max(0, slices.IndexFunc(row, func(c Cell) bool { return c.Text != "" }))
		if row[lead].Text != "" {
			first = lead
		}
		s.Sentence(row[first].Look.With(Bold), row[first].Text)
		others := slices.Delete(slices.Clone(row), first, first+1)
		s.PrintLines(Indented(Gap, Gap, s.Fields(s.Room(len(Gap)), others...))...)
	}
}
