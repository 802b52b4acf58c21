// Package cite relates the ids in a plan's files, such as T012 and FR-001, to where they are defined.
// A convention finds the labels; navigation and checks work on them alike for all.
package cite

import (
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// The kinds of id that several conventions have.
const (
	Task        = "task"
	Requirement = "requirement"
)

// An ID names one thing within a plan.
type ID struct{ Kind, Name string }

func (id ID) String() string { return id.Kind + " " + id.Name }

// A Role is what a label does with its id.
type Role uint8

// The roles.
const (
	Defines  Role = iota
	Mentions      // perhaps of another plan
	Implies       // likely of this plan
	Cites         // in the tool's own form, so it must be defined
)

// A Label is one place where an id stands.
type Label struct {
	ID
	Last string // the name that ends a range, if the label is one
	Role Role
	Doc  *plan.Document
	Span source.Span
	Text source.Span // what a definition says; empty for its line
}

// Like starts a label, for [Find] to fill in.
func Like(doc *plan.Document, kind string, role Role) Label {
	return Label{ID: ID{Kind: kind}, Role: role, Doc: doc}
}

// At locates the label.
func (l Label) At() plan.Location { return l.Doc.Locate(l.Span) }

// Says is the text of a definition.
func (l Label) Says() string {
	if l.Text.Empty() {
		l.Text = source.LineAt(l.Doc.Text, l.Span.Start)
	}
	return strings.TrimLeft(l.Text.Trim(l.Doc.Text).In(l.Doc.Text), "#- ")
}

// Step finds the step whose line or details hold the label.
func (l Label) Step() (plan.Step, bool) {
	boxes := l.Doc.Boxes
	i := sort.Search(len(boxes), func(i int) bool { return boxes[i].Line.Start > l.Span.Start }) - 1
	if i < 0 {
		return plan.Step{}, false
	}
	return boxes[i], len(l.Doc.Outline.HeadingsIn(source.Span{Start: boxes[i].Line.Start, End: l.Span.End})) == 0
}

// covers reports whether the label names an id: "T008–T010" names T009.
func (l Label) covers(id ID) bool {
	if l.Kind != id.Kind || l.Last == "" || id.Name == l.Name {
		return l.ID == id
	}
	prefix := strings.TrimRight(l.Name, "0123456789")
	number := func(name string) int {
		n, _ := strconv.Atoi(strings.TrimPrefix(name, prefix))
		return n
	}
	return id.Name == l.Last || strings.HasPrefix(id.Name, prefix) && number(l.Name) < number(id.Name) && number(id.Name) <= number(l.Last)
}

// Labels are those of one plan.
type Labels []Label

// A Target is what stands at an offset.
type Target struct {
	Label
	Definitions, Citations Labels
}

// Steps lists the steps that cite the target.
func (t Target) Steps() (steps []plan.Step) {
	seen := map[plan.Step]bool{}
	for _, l := range t.Citations {
		if step, ok := l.Step(); ok && !seen[step] {
			steps, seen[step] = append(steps, step), true
		}
	}
	return steps
}

// At looks at an offset in a file. A range such as "1.1–1.3" has several definitions, and
// requirement 1 is also cited by "1.2".
func (labels Labels) At(path string, offset int) (t Target, found bool) {
	i := slices.IndexFunc(labels, func(l Label) bool { return l.Doc.Path == path && l.Span.Touches(source.At(offset)) })
	if i < 0 {
		return t, false
	}
	t.Label = labels[i]
	for _, l := range labels {
		whole, _, _ := strings.Cut(l.Name, ".")
		switch {
		case l.Role == Defines && t.covers(l.ID):
			t.Definitions = append(t.Definitions, l)
		case l.Role != Defines && (l.covers(t.ID) || t.covers(l.ID) || t.ID == ID{l.Kind, whole}):
			t.Citations = append(t.Citations, l)
		}
	}
	return t, len(t.Definitions) > 0
}

// Find returns a label like the given one for each match within a span. The pattern's first group
// is the name. A second one, if it matches, ends a range.
func Find(like Label, pattern *regexp.Regexp, within source.Span) (found Labels) {
	text := within.In(like.Doc.Text)
	for _, m := range pattern.FindAllStringSubmatchIndex(text, -1) {
		l := like
		l.Name, l.Span = text[m[2]:m[3]], source.Span{Start: within.Start + m[0], End: within.Start + m[1]}.TrimFunc(l.Doc.Text, isMark)
		if len(m) > 4 && m[4] >= 0 {
			l.Last = text[m[4]:m[5]]
		}
		found = append(found, l)
	}
	return found
}

func isMark(r rune) bool { return strings.ContainsRune(" *`:", r) }

// InProse is [Find] over all of a document that is outside code blocks and comments. Only text with
// the clue in it is searched.
func InProse(like Label, clue string, pattern *regexp.Regexp) (found Labels) {
	for piece := range like.Doc.Outline.Prose(source.Span{End: len(like.Doc.Text)}) {
		if strings.Contains(piece.In(like.Doc.Text), clue) {
			found = append(found, Find(like, pattern, piece)...)
		}
	}
	return found
}

// InHeadings is [Find] over the text of some headings.
func InHeadings(like Label, pattern *regexp.Regexp, headings []outline.Heading) (found Labels) {
	for _, h := range headings {
		found = append(found, Find(like, pattern, h.Text)...)
	}
	return found
}

// Add appends labels, less those that are there already in another role.
func (labels Labels) Add(more Labels) Labels {
	type place struct {
		ID
		doc *plan.Document
		end int
	}
	taken := make(map[place]bool, len(labels))
	for _, l := range labels {
		taken[place{l.ID, l.Doc, l.Span.End}] = true
	}
	return append(labels, slices.DeleteFunc(more, func(l Label) bool { return taken[place{l.ID, l.Doc, l.Span.End}] })...)
}
