package browsing

import (
	"cmp"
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
		line := term.Gap + l.Paint(term.Cyan, id) + l.Fitted(max(0, l.lead-term.WidthOf(id)), e.title...)
		for i, fact := range e.facts {
			line += term.Gap + pad(l.facts[i]-term.WidthOf(fact.Text)) + l.Paint(fact.Look, fact.Text)
		}
		l.PrintLines(line)
		if len(e.detail) > 0 {
			room := cmp.Or(l.Room(2*len(term.Gap)), term.TotalWidth(e.detail))
			l.PrintLines(strings.TrimRight(term.Gap+term.Gap+l.Fitted(room, e.detail...), " "))
		}
	}
}
