package browsing

import (
	"strings"

	"planls/cli/term"
	"planls/corpus/ops"
)

// An entry is a plan as next and search show it: its id, title and two facts on one line, and any
// detail on a second. The id is never cut, so that it can be copied.
type entry struct {
	id     string
	title  []term.Cell
	facts  [2]term.Cell
	detail []term.Cell
}

func entryOf(n ops.Row, view ops.View, first, second term.Cell) entry {
	e := entry{id: n.ShortID(), title: []term.Cell{term.Plain.Cell(term.Gap + n.Title)}, facts: [2]term.Cell{first, second}}
	if project := n.Project(); project != "" && !view.IsCurrent(n.Node) {
		e.detail = []term.Cell{term.Magenta.Cell(project + term.Gap)}
	}
	return e
}

func (e entry) height() int { return 1 + min(1, len(e.detail)) }

// A layout aligns the facts of many entries at the right.
type layout struct {
	*term.Screen
	id    int // the width that shorter ids are padded to
	lead  int // the width of the id and the title together
	facts [2]int
}

func layOut(s *term.Screen, entries []entry) layout {
	l := layout{Screen: s}
	for _, e := range entries {
		if width := term.WidthOf(e.id); s.Width == 0 || width <= s.Width/4 {
			l.id = max(l.id, width)
		}
	}
	for _, e := range entries {
		l.lead = max(l.lead, max(l.id, term.WidthOf(e.id))+term.TotalWidth(e.title))
		for i, fact := range e.facts {
			l.facts[i] = max(l.facts[i], term.WidthOf(fact.Text))
		}
	}
	if s.Width > 0 {
		l.lead = min(l.lead, s.Room(3*len(term.Gap)+l.facts[0]+l.facts[1]))
	}
	return l
}

func (l layout) print(entries []entry) {
	pad := func(width int) string { return strings.Repeat(" ", max(0, width)) }
	for _, e := range entries {
		id := e.id + pad(l.id-term.WidthOf(e.id))
		lead := append([]term.Cell{term.Cyan.Cell(id)}, term.Cut(l.lead-term.WidthOf(id), e.title)...)
		lead = append(lead, term.Plain.Cell(pad(l.lead-term.TotalWidth(lead))))
		for i, fact := range e.facts {
			lead = append(lead, term.Plain.Cell(term.Gap+pad(l.facts[i]-term.WidthOf(fact.Text))), fact)
		}
		l.PrintLines(term.Gap + l.PaintAll(lead))
		if detail := e.detail; len(detail) > 0 {
			if l.Width > 0 {
				detail = term.Cut(l.Room(2*len(term.Gap)), detail)
			}
			l.PrintLines(strings.TrimRight(term.Gap+term.Gap+l.PaintAll(detail), " "))
		}
	}
}
