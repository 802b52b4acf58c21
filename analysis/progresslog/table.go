package progresslog

import (
	"cmp"
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
)

// The values of the Achieved column.
const (
	yes    = "Yes"
	no     = "No"
	notRun = "Not run"
)

var outcomes = []plan.Choice{
	{Value: yes, Detail: "The evidence shows that the goal is met."},
	{Value: no, Detail: "The goal was checked and is not met."},
	{Value: notRun, Detail: "The goal has not been checked yet."},
}

// The evidence table's columns, in order.
const (
	goalColumn = iota
	proofColumn
	achievedColumn
)

var columnNames = [...]string{"Goal", "Evidence", "Achieved"}

// A table is a task's evidence table, even one whose columns are off.
type table struct {
	outline.Table
	text    string
	columns [len(columnNames)]int // where each column stands, or -1
}

// findTable takes the last table that has two of the three columns.
func findTable(o *outline.Outline, within source.Span) *table {
	for _, candidate := range slices.Backward(o.TablesIn(within)) {
		t, found := &table{Table: candidate, text: o.Text}, 0
		for i, name := range columnNames {
			t.columns[i] = slices.IndexFunc(t.Rows[0], func(cell source.Span) bool { return o.Says(cell, name) })
			if t.columns[i] >= 0 {
				found++
			}
		}
		if found >= 2 {
			return t
		}
	}
	return nil
}

func bare(cell string) string { return strings.TrimFunc(cell, outline.IsDecoration) }

// isExact reports whether there is a table, and it has all three columns.
func (t *table) isExact() bool { return t != nil && !slices.Contains(t.columns[:], -1) }

// cell locates a cell of a row, counting the header as row 0. It is false if the row lacks it.
func (t *table) cell(row, column int) (source.Span, bool) {
	if i := t.columns[column]; i >= 0 && i < len(t.Rows[row]) {
		return t.Rows[row][i], true
	}
	return source.Span{}, false
}

func (t *table) value(row, column int) string {
	cell, _ := t.cell(row, column)
	return cell.In(t.text)
}

// evidence has one entry for each row below the header.
func (t *table) evidence() []plan.Evidence {
	rows := make([]plan.Evidence, len(t.Rows)-1)
	line := source.NextLine(t.text, t.Span.Start) // the rule under the header
	for i := range rows {
		line = source.NextLine(t.text, line)
		achieved := t.value(i+1, achievedColumn)
		rows[i] = plan.Evidence{
			Goal:     strings.ReplaceAll(t.value(i+1, goalColumn), `\|`, "|"),
			Proof:    strings.ReplaceAll(t.value(i+1, proofColumn), `\|`, "|"),
			Achieved: cmp.Or(readOutcome(achieved), achieved),
			Row:      source.LineAt(t.text, line).Trim(t.text),
		}
	}
	return rows
}

// readOutcome gives the value that a cell spells, whatever its case or emphasis, or "".
func readOutcome(cell string) string {
	written := strings.ReplaceAll(strings.TrimSuffix(bare(cell), "."), "-", " ")
	for _, outcome := range outcomes {
		if strings.EqualFold(written, outcome.Value) {
			return outcome.Value
		}
	}
	return ""
}

// isNoProof reports whether an Evidence cell is empty or only stands in for evidence.
func isNoProof(cell string) bool {
	if strings.HasPrefix(cell, "<") && strings.HasSuffix(cell, ">") && !strings.Contains(cell, "://") {
		return true
	}
	word := strings.ToLower(strings.Trim(bare(cell), "-–—.…?()"))
	return read.IsNone(word) || word == "tbd" || word == "todo" || word == "pending"
}
