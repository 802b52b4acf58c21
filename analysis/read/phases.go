package read

import (
	"slices"
	"sort"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// MeasurePhases lets what the phases state decide the plan's progress, once its steps are
// measured and its sections listed. Finished phases neither hide open steps outside them nor
// overrule a plan that says it is in progress, and pending ones do not hide ticks.
func MeasurePhases(p *plan.Parsed, reached status.Status, at source.Span) {
	bySteps := p.Measured
	if len(p.Doc.Measured) > 0 {
		bySteps = plan.Signal{Status: status.Partial, From: plan.FromBoxes, At: p.Range(p.Doc.Measured[0].Line)}
	}
	p.Measured = plan.Signal{Status: reached, From: plan.FromPhases, At: p.Range(at)}
	switch begun := p.Progress.Status().Rank() > 0; {
	case reached == status.NotStarted && begun:
		p.Measured = bySteps
	case reached != status.Complete:
	case anyOpenOutsidePhases(p.Doc):
		if !begun && p.Declared.Status == status.NotStarted {
			bySteps.Status = status.NotStarted // so the phases are those of earlier plans
		}
		p.Measured = bySteps
	case p.Declared.Status == status.Partial && !status.OnlyCounts(p.Declared.At.Span().In(p.Doc.Text)), hidesOpenSteps(p.Doc):
		p.Measured.Status = status.Partial
	}
}

func anyOpenOutsidePhases(doc *plan.Document) bool {
	return slices.ContainsFunc(doc.Measured, func(step plan.Step) bool { return step.IsOpen() && !inPhase(doc, step.Mark.Start) })
}

func inPhase(doc *plan.Document, offset int) bool {
	after := sort.Search(len(doc.Sections), func(i int) bool { return doc.Sections[i].Span.Start > offset })
	return after > 0 && doc.Sections[after-1].Named && doc.Sections[after-1].Span.Contains(offset)
}

// headedPhases counts the phases, if each states its status. Those in a recap are another plan's.
func headedPhases(doc *plan.Document) (phases status.Tally, first source.Span) {
	for _, section := range doc.Sections {
		switch {
		case !section.Named:
		case section.Stated == "":
			return status.Tally{}, first
		case topicAbove(doc.Outline, section.Span.Start) != recap:
			if phases.Add(section.Stated); phases.Total == 1 {
				first = section.Heading
			}
		}
	}
	return phases, first
}

// topicAbove is the topic of the level-2 section that holds an offset.
func topicAbove(o *outline.Outline, offset int) topic {
	for _, h := range o.Around(offset) {
		if h.Level == 2 {
			return topicOf(o, h)
		}
	}
	return unstated
}

// tabledPhases counts the rows of the tables that give the state of phases, milestones or tasks.
// A state that is not understood is open, and a table inside a phase is only that phase's.
func tabledPhases(doc *plan.Document) (phases status.Tally, first source.Span) {
	o, understood := doc.Outline, 0
	for _, table := range o.Tables {
		column := stateColumn(o, table)
		if column < 0 || inPhase(doc, table.Span.Start) || len(StepsIn(doc, table.Span)) > 0 || !listsAllWork(o, table) {
			continue
		}
		for _, row := range table.Rows[1:] {
			if len(row) <= column || o.Says(row[0], "Total", "Overall") {
				continue
			}
			said := status.Shown(o.In(row[column]))
			if said.Rank() >= 0 {
				understood++
			}
			if phases.Add(said); phases.Total == 1 {
				first = row[column]
			}
		}
	}
	var headed int32
	for _, section := range doc.Sections {
		if section.Named {
			headed++
		}
	}
	if understood == 0 || phases.Status() == status.Complete && phases.Total < headed {
		return status.Tally{}, first
	}
	return phases, first
}

// listsAllWork reports whether a table's headings leave it a record of the plan's work. One under
// "Completed tasks" would always be complete.
func listsAllWork(o *outline.Outline, table outline.Table) bool {
	isDone := func(word string) bool { return status.SaidAlone(word) == status.Complete }
	if around := o.Around(table.Span.Start); len(around) > 0 && around[0].Level > 1 &&
		(topicOf(o, around[0]) > theWork || slices.ContainsFunc(wordsOf(o.Name(around[0])), isDone)) {
		return false
	}
	return topicAbove(o, table.Span.Start) <= theWork
}

// stateColumn finds the Status column of a table whose rows are pieces of the work, or gives -1.
func stateColumn(o *outline.Outline, table outline.Table) int {
	header := table.Rows[0]
	namesAPiece := func(cell source.Span) bool {
		word, _, _ := strings.Cut(strings.ToLower(o.Bare(cell)), " ")
		return slices.Contains(phaseWords, strings.TrimSuffix(word, "s")) || slices.Contains(otherPieces, word)
	}
	numbered := false
	if len(table.Rows) > 1 && len(table.Rows[1]) > 0 {
		_, numbered = PhaseIn(o, table.Rows[1][0])
	}
	if !numbered && !slices.ContainsFunc(header[:min(len(header), 3)], namesAPiece) {
		return -1
	}
	return slices.IndexFunc(header, func(cell source.Span) bool {
		return o.Says(cell, StatusLabels...) || o.Says(cell, "State", "Progress", "Done", "进度", "進捗")
	})
}

var otherPieces = strings.Fields("deliverable workstream slice 里程碑 マイルストーン タスク 단계 meilenstein")
