package progresslog

import (
	"fmt"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

var evidenceTableMissing = rule{Check: &check.Check{
	Code:        "evidence-table-missing",
	Severity:    plan.Information,
	Summary:     "Every step of a progress-log task is ticked, but no table shows that its goal was met.",
	Explanation: "The fix adds one, with a `Not run` row for each promised result.",
	Hint:        "planls evidence --plan <id>",
}, Run: onEachTask(func(t *Task, r *check.Report) {
	if t.isDone() && t.canAddTable() == nil {
		r.Add(t.heading.Text, "every step of '%s' is ticked, but it has no evidence table", t.Title).
			Remedy = func() []edit.Fix { return []edit.Fix{t.addTable()} }
	}
})}

// canAddTable says why the task cannot be given an evidence table.
func (t *Task) canAddTable() error {
	switch {
	case t.table != nil:
		return fmt.Errorf("task '%s' already has an evidence table", t.Title)
	case t.Goal == "":
		return fmt.Errorf("task '%s' has no 'Goal:' line to make a table from", t.Title)
	}
	return nil
}

// addTable is the fix that ends the task with a table of what its goal promises.
func (t *Task) addTable() edit.Fix {
	table := tableRow(columnNames[:]...) + "\n|---|---|---|" + t.promisedRows()
	return edit.Offer("Insert the evidence table", edit.Block(t.outline.Text, t.content(), table))
}

// content is the task without a rule that sets it off from the next.
func (t *Task) content() source.Span {
	text := t.outline.Text
	span := t.Span.Trim(text)
	if last := source.LineAt(text, span.End); last.Start > t.Heading.End && strings.Trim(last.In(text), "-*_ ") == "" {
		span.End = last.Start
	}
	return span
}

func (t *Task) promisedRows() string {
	var rows strings.Builder
	for _, result := range t.promisedResults() {
		result = strings.ReplaceAll(strings.ReplaceAll(strings.TrimSpace(result), `\|`, "|"), "|", `\|`)
		rows.WriteString("\n" + tableRow(result, "", notRun))
	}
	return rows.String()
}

func tableRow(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |" }

var evidenceInvalid = rule{Check: &check.Check{
	Code:        "evidence-invalid",
	Severity:    plan.Warning,
	Summary:     "A progress-log evidence table has the wrong columns, no rows, an unclear outcome, or a `Yes` without evidence.",
	Explanation: "The columns are Goal, Evidence and Achieved. Letter case is mended safely.",
	Hint:        "planls check --fix, or cite the evidence and write Yes, No or Not run",
}, Run: onEachTask(func(t *Task, r *check.Report) {
	switch {
	case t.table == nil:
	case !t.table.isExact():
		t.table.reportColumns(r)
	case len(t.Evidence) == 0:
		finding := r.Add(source.LineAt(t.table.text, t.table.Span.Start), "the evidence table has no rows")
		if t.Goal != "" && t.table.columns == [...]int{goalColumn, proofColumn, achievedColumn} {
			finding.Fix(edit.Offer("Add rows from the goal", edit.Insert(t.table.Span.End, t.promisedRows())))
		}
	default:
		for i, row := range t.Evidence {
			t.table.reportRow(i+1, row, r)
		}
	}
})}

func (t *table) reportColumns(r *check.Report) {
	missing := slices.Index(t.columns[:], -1)
	name, header := columnNames[missing], t.Rows[0]
	finding := r.Add(source.LineAt(t.text, t.Span.Start), "the evidence table has no '%s' column; it needs %s", name, check.Join(columnNames[:]))
	for i, cell := range header {
		if !slices.Contains(t.columns[:], i) && len(header) <= 2*len(columnNames) {
			finding.Fix(edit.Offer(fmt.Sprintf("Rename column '%s' to '%s'", cell.In(t.text), name), edit.Replace{Span: cell, Text: name}))
		}
	}
}

func (t *table) reportRow(number int, row plan.Evidence, r *check.Report) {
	cell, present := t.cell(number, achievedColumn)
	set := func(outcome string) edit.Fix {
		return edit.Offer("Set Achieved: "+outcome, edit.Replace{Span: cell, Text: outcome})
	}
	switch written := cell.In(t.text); {
	case !present:
		r.Add(row.Row, "this row has no Achieved value; write %s, %s or %s", yes, no, notRun)
	case readOutcome(written) == "":
		at := cell
		if at.Empty() {
			at = row.Row
		}
		r.Add(at, "Achieved is '%s', but must be %s, %s or %s", source.Clip(written, longestQuote), yes, no, notRun).
			Fix(set(yes), set(no), set(notRun))
	case row.Achieved == yes && isNoProof(row.Proof):
		r.Add(row.Row, "'%s' is achieved without any evidence", source.Clip(row.Goal, longestQuote)).Fix(set(notRun))
	case bare(written) != row.Achieved:
		fix := set(row.Achieved)
		fix.Safe = true
		r.Add(cell, "Achieved is '%s', which is spelt '%s'", written, row.Achieved).As(plan.Information).Fix(fix)
	}
}
