package phased

import (
	"fmt"
	"slices"
	"strings"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Numbered finds the one phase with a number, which may be given as "2" or "Phase 2".
func (t *Task) Numbered(number string) (*Phase, error) {
	found := t.all(func(p *Phase) bool {
		return strings.EqualFold(p.Number, number) || strings.EqualFold(p.String(), number)
	})
	switch {
	case len(found) == 0:
		return nil, fmt.Errorf("the plan has no phase %s", number)
	case len(found) > 1:
		return nil, fmt.Errorf("the plan has more than one phase %s; renumber them first", number)
	}
	return found[0], nil
}

// SetStatus is the fix that gives a phase one of the [Statuses], in each place where it has one.
// Notes after a status stay.
func (t *Task) SetStatus(p *Phase, s status.Status) edit.Fix {
	fix := edit.Offer(fmt.Sprintf("Mark %s %s", p, Token(s)))
	replace := func(at source.Span, text string) {
		if !at.Empty() {
			fix.Edits = append(fix.Edits, edit.Replace{Span: at, Text: text})
		}
	}
	if !p.line.Empty() {
		respelt, _ := t.respell(p, s)
		fix.Edits = append(fix.Edits, respelt)
	}
	if !p.line.Contains(p.marker.Start) {
		replace(p.marker, marker(s))
	}
	replace(p.box, [...]string{"[ ]", "[/]", "[x]"}[s.Rank()])
	if cell := t.outline.In(p.cell); readStatus(cell) != s {
		note, _ := noteAfter(cell)
		replace(p.cell, Token(s)+note)
	}
	switch {
	case !p.line.Empty() || !p.marker.Empty() || !p.box.Empty() || !p.cell.Empty():
	case p.heading == nil:
		fix.Edits = append(fix.Edits, t.fillCell(p, s))
	default:
		fix.Edits = append(fix.Edits, t.addStatusLine(p, s))
	}
	return fix
}

// respell writes a phase's status line as the script reads it. It is clean if no word had to be
// moved into a note.
func (t *Task) respell(p *Phase, s status.Status) (w edit.Edit, clean bool) {
	note, clean := noteAfter(t.outline.In(p.value))
	return edit.Replace{Span: p.line, Text: t.language.statusLine(s) + note}, clean
}

// fillCell writes a status in a table's row that has none.
func (t *Task) fillCell(p *Phase, s status.Status) edit.Edit {
	if p.missingCells > 0 {
		return edit.Insert(p.cell.Start, strings.Repeat(" |", p.missingCells)+" "+Token(s))
	}
	blank := source.Span{Start: len(strings.TrimRight(t.outline.Text[:p.cell.Start], " \t")), End: p.cell.End}
	blank.End = len(t.outline.Text) - len(strings.TrimLeft(t.outline.Text[blank.End:], " \t"))
	return edit.Replace{Span: blank, Text: " " + Token(s) + " "}
}

// addStatusLine puts the line after a checklist that ends the phase, as the template has it, and
// otherwise under the heading.
func (t *Task) addStatusLine(p *Phase, s status.Status) edit.Edit {
	o, line := t.outline, "\n- "+t.language.statusLine(s)
	body := read.OwnBody(o, *p.heading).Trim(o.Text)
	if boxes := o.BoxesIn(body); len(boxes) > 0 && boxes[len(boxes)-1].Text.End == body.End {
		return edit.Insert(source.LineAt(o.Text, body.End).End, line)
	}
	next := source.LineAt(o.Text, source.NextLine(o.Text, p.Heading.End))
	if next.Start > p.Heading.End && !next.Empty() && !strings.HasPrefix(o.In(next), "- ") {
		line += "\n" // or the text would run on in the list item
	}
	return edit.Insert(p.Heading.End, line)
}

// Advance is the fix that completes a phase and starts the next that is waiting, which becomes
// the Current Phase. If the next unfinished phase is already in progress, no other is started.
func (t *Task) Advance(p *Phase) edit.Fix {
	fix := t.SetStatus(p, status.Complete)
	next := t.After(p)
	if next == nil {
		if slices.ContainsFunc(t.namedAsCurrent(), func(m mention) bool { return m.phase == p }) {
			fix.Edits = append(fix.Edits, t.writeCurrent(p, " ("+Token(status.Complete)+")")...)
		}
		return fix
	}
	return edit.Offer(fmt.Sprintf("Complete %s and start %s", p, next),
		slices.Concat(fix.Edits, t.SetStatus(next, status.Partial).Edits, t.nameAsCurrent(next))...)
}

// After is the phase that [Task.Advance] starts, or nil. It passes over those that are complete or stopped.
func (t *Task) After(p *Phase) *Phase {
	return t.first(func(other *Phase) bool {
		return other.Heading.Start > p.Heading.Start && other.Status() != status.Complete && !other.IsStopped()
	})
}

// Set implements [convention.Setter]. It never reopens a phase that is complete, since that is the
// only record of the work.
func (t *Task) Set(to convention.Setting, _ plan.Files) (edits []edit.Edit, _ error) {
	if to.Status == "" {
		return nil, nil
	}
	left := t.all(func(p *Phase) bool { return p.Stated != status.Complete })
	switch {
	case len(left) == 0:
	case to.Status == status.Complete:
		for _, p := range left {
			edits = append(edits, t.SetStatus(p, status.Complete).Edits...)
		}
		if last := t.Phases[len(t.Phases)-1]; slices.ContainsFunc(t.namedAsCurrent(), func(m mention) bool { return slices.Contains(left, m.phase) }) {
			edits = append(edits, t.writeCurrent(last, " ("+Token(status.Complete)+")")...)
		}
	case t.Count.Complete > 0:
	case to.Status == status.Partial && t.InProgress() == nil:
		edits = t.SetStatus(left[0], status.Partial).Edits
	case to.Status == status.NotStarted:
		for _, p := range t.all(func(p *Phase) bool { return p.Stated == status.Partial }) {
			edits = append(edits, t.SetStatus(p, status.NotStarted).Edits...)
		}
	}
	return append(edits, read.Restate(t.plan, to.Status)...), nil
}

// Leave implements [convention.Leaver].
func (t *Task) Leave(files plan.Files) []edit.Edit {
	if root := t.Folder.Root(); t.Folder.ID() != "" && pointedAt(root, files) == t.Folder.ID() {
		return ClearPointer(root).Edits
	}
	return nil
}
