package phased

import (
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
)

// readOverview reads phases that are kept in one place, as a list or a table.
func readOverview(doc *plan.Document) []*Phase {
	for _, read := range [...]func(*plan.Document) []*Phase{checklistPhases, tablePhases, listPhases} {
		if phases := read(doc); len(phases) > 0 {
			return phases
		}
	}
	return nil
}

// checklistPhases reads "- [x] Phase 1: name". The boxes nested in such an item are its steps.
func checklistPhases(doc *plan.Document) (phases []*Phase) {
	o := doc.Outline
	steps := read.Steps(doc, source.Span{End: len(o.Text)}) // one for each box, unlike doc.Boxes
	seen := map[string]bool{}
	for i := 0; i < len(o.Boxes); i++ {
		box := o.Boxes[i]
		name, ok := read.PhaseIn(o, box.Text)
		if !ok || box.Worded || !isPhaseWord(name.Word) || insidePhaseHeading(o, box.Span.Start) {
			continue
		}
		if seen[name.Number] {
			last := phases[len(phases)-1]
			between := source.Span{Start: last.Span.End, End: box.Span.Start}
			if last.Number == name.Number && len(o.HeadingsIn(between)) == 0 {
				return nil // these are steps, each labelled with its phase
			}
			continue
		}
		line := source.LineAt(o.Text, box.Span.Start)
		p := newPhase(o, name, box.Text, line, wholeItem(o.Text, line))
		p.box, p.at = box.Span, box.Span
		seen[p.Number] = true
		if !steps[i].Dropped {
			p.Stated = steps[i].Status
		}
		for ; i+1 < len(o.Boxes) && o.Boxes[i+1].Depth > box.Depth; i++ {
			p.Steps, p.Span.End = append(p.Steps, steps[i+1]), max(p.Span.End, steps[i+1].Line.End)
		}
		phases = append(phases, p)
	}
	return phases
}

// wholeItem widens a list item's first line to all that is indented below it.
func wholeItem(text string, item source.Span) source.Span {
	indent := func(line source.Span) int {
		margin := text[line.Start:line.Trim(text).Start]
		return len(margin) + 3*strings.Count(margin, "\t")
	}
	nested := indent(item) + len("- ")
	for at := source.NextLine(text, item.End); at < len(text); at = source.NextLine(text, at) {
		switch line := source.LineAt(text, at); {
		case line.Trim(text).Empty():
		case indent(line) < nested:
			return item
		default:
			item.End = line.End
		}
	}
	return item
}

// insidePhaseHeading tells a step such as "Phase 2 kickoff" from an entry of an overview.
func insidePhaseHeading(o *outline.Outline, offset int) bool {
	above := o.HeadingsIn(source.Span{End: offset})
	if len(above) == 0 || above[len(above)-1].Level == 1 {
		return false
	}
	_, isPhase := read.PhaseOf(o, above[len(above)-1])
	return isPhase
}

// tablePhases reads the first table that has a Status column and rows that open with a phase.
func tablePhases(doc *plan.Document) (phases []*Phase) {
	o := doc.Outline
	for _, table := range o.Tables {
		column := slices.IndexFunc(table.Rows[0], func(cell source.Span) bool { return o.Says(cell, read.StatusLabels...) })
		// A table of tests or errors may name phases too, but is not headed by the word.
		if column < 1 || !o.Says(table.Rows[0][0], phaseWords...) {
			continue
		}
		for _, row := range table.Rows[1:] {
			if name, ok := rowName(o, row[:min(len(row), column)]); ok {
				phases = append(phases, rowPhase(o, name, row, column))
			}
		}
		if len(phases) > 0 {
			break
		}
	}
	return phases
}

// rowName reads "Phase 1: name", "1. name" or "1" from the cells before a row's status. The name
// may have the next cell to itself.
func rowName(o *outline.Outline, cells []source.Span) (read.PhaseHeading, bool) {
	if len(cells) == 0 {
		return read.PhaseHeading{}, false
	}
	name, ok := read.PhaseIn(o, cells[0])
	if !ok {
		name, ok = bareNumber(o, cells[0])
	}
	if name.Name.Empty() && len(cells) > 1 {
		name.Name = cells[1]
	}
	return name, ok && isPhaseWord(name.Word)
}

// rowPhase leaves room for a status in a row that ends before that column.
func rowPhase(o *outline.Outline, name read.PhaseHeading, row []source.Span, column int) *Phase {
	if column < len(row) {
		return cellPhase(o, name, row[0], row[column])
	}
	p := cellPhase(o, name, row[0], source.At(row[len(row)-1].End))
	p.missingCells = column + 1 - len(row)
	return p
}

// listPhases reads a Phases section whose every item has a status.
func listPhases(doc *plan.Document) (phases []*Phase) {
	o := doc.Outline
	section, ok := o.Named(phasesNames...)
	if !ok || slices.ContainsFunc(o.BoxesIn(section.Section), func(box outline.Box) bool { return !box.Worded }) {
		return nil
	}
	for _, line := range o.LinesIn(read.OwnBody(o, section)) {
		if !line.Item || line.Depth > 1 || line.Quoted {
			continue
		}
		title, cell := splitItem(o, line.Span)
		name, numbered := read.PhaseIn(o, title)
		if !numbered {
			name = byPosition(phases, title)
		}
		p := cellPhase(o, name, title, cell)
		if p.Stated == "" {
			return nil
		}
		p.Span = wholeItem(o.Text, p.Span)
		phases = append(phases, p)
	}
	return phases
}

// splitItem divides "[complete] Parser" or "Parser — complete" into its title and its status.
func splitItem(o *outline.Outline, item source.Span) (title, cell source.Span) {
	text := o.In(item)
	if inside, rest, closed := strings.Cut(text, "] "); closed && text[0] == '[' {
		title = source.Span{Start: item.End - len(rest), End: item.End}.Trim(o.Text)
		return title, source.Span{Start: item.Start + 1, End: item.Start + len(inside)}
	}
	n := max(strings.LastIndexAny(text, "—–:"), strings.LastIndex(text, " - "))
	if n < 0 {
		return item, source.At(item.End)
	}
	title = source.Span{Start: item.Start, End: item.Start + n}.Trim(o.Text)
	return title, source.Span{Start: item.End - len(strings.TrimLeft(text[n:], "—–-: ")), End: item.End}
}

func cellPhase(o *outline.Outline, name read.PhaseHeading, title, cell source.Span) *Phase {
	line := source.LineAt(o.Text, title.Start)
	p := newPhase(o, name, title, line, line)
	p.cell, p.at, p.Stated = cell, cell, readStatus(o.In(cell))
	return p
}
