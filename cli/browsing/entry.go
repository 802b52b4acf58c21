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
	id, title string
	facts     [2]term.Cell
	detail    []term.Cell
}

func entryOf(n ops.Row, view ops.View, first, second term.Cell) entry {
	e := entry{id: n.ShortID(), title: n.Title, facts: [2]term.Cell{first, second}}
	if project := n.Project(); project != "" && !view.IsCurrent(n.Node) {
		e.detail = []term.Cell{term.Magenta.Cell(project + term.Gap)}
	}
	return e
}

// hasLongID reports whether the id would crowd out the titles, and so takes a line of its own.
func (e entry) hasLongID(s *term.Screen) bool { return s.Width > 0 && term.WidthOf(e.id) > s.Width*2/5 }

func (e entry) height(s *term.Screen) int {
	lines := 1 + min(1, len(e.detail))
	if e.hasLongID(s) {
		lines++
	}
	return lines
}

// A layout is the widths of the columns that many entries share.
type layout struct {
	*term.Screen
	id, title int
	facts     [2]int
}

func layOut(s *term.Screen, entries []entry) layout {
	l := layout{Screen: s}
	for _, e := range entries {
		if !e.hasLongID(s) {
			l.id = max(l.id, term.WidthOf(e.id))
		}
		l.title = max(l.title, term.WidthOf(e.title))
		for i, fact := range e.facts {
			l.facts[i] = max(l.facts[i], term.WidthOf(fact.Text))
		}
	}
	if s.Width > 0 {
		l.title = min(l.title, s.Width-4*len(term.Gap)-l.id-l.facts[0]-l.facts[1])
	}
	return l
}

func (l layout) print(entries []entry) {
	for _, e := range entries {
		if e.hasLongID(l.Screen) {
			l.PrintLines(term.Gap + l.Paint(term.Cyan, e.id))
			e.id = ""
		}
		line := []string{l.Fitted(l.id, term.Cyan.Cell(e.id)), l.Fitted(l.title, term.Plain.Cell(e.title))}
		for i, fact := range e.facts {
			line = append(line, strings.Repeat(" ", l.facts[i]-term.WidthOf(fact.Text))+l.Paint(fact.Look, fact.Text))
		}
		l.PrintLines(term.Gap + strings.Join(line, term.Gap))
		if len(e.detail) > 0 {
			room := cmp.Or(l.Room(2*len(term.Gap)), term.TotalWidth(e.detail))
			l.PrintLines(strings.TrimRight(term.Gap+term.Gap+l.Fitted(room, e.detail...), " "))
		}
	}
}
