package read

import (
	"slices"
	"strings"

	"planls/analysis/naming"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A plan states what it follows from in a labelled line anywhere, or under a heading that is such
// a label. A sentence or a table row counts only near the top or among the references, since
// further down it speaks of one step.

// longestOpening is how many bytes of a label or a clause may stand before the plan that it names.
const longestOpening = 160

var (
	referenceHeadings = strings.Fields(`references reference links sources lineage context background origin relationship`)
	// Under these a sentence is about some other work.
	asideHeadings = strings.Fields(`out non future next later alternatives followup followups ups deferred`)
)

func readLabels(p *plan.Parsed) {
	o := p.Doc.Outline
	top := top{topOf(p.Doc), o.Above(2).End}
	from, heading := 0, ""
	for _, h := range o.Headings {
		readSection(p, source.Span{Start: from, End: h.Line.Start}, heading, top)
		if from, heading = h.Line.End, o.In(h.Text); p.Doc.IsTitle(h) {
			heading = ""
		} else if len(o.PathsIn(h.Text)) > 0 {
			readRelation(p, h.Text, false, false)
		}
	}
	readSection(p, source.Span{Start: from, End: len(o.Text)}, heading, top)
}

// A top is where a plan's first lines end, and where its first section does.
type top struct{ lines, section int }

// topOf is where a plan stops introducing itself: after its first section, or its first lines.
func topOf(doc *plan.Document) int {
	const fewestLines, mostLines = 30, 120
	first, last := doc.Lines.Position(doc.Header.Span.End).Line, doc.Lines.Position(doc.Outline.Above(2).End-1).Line
	return doc.Lines.Offset(int(first+min(max(last+1-first, fewestLines), mostLines)), 0, source.UTF8)
}

// readSection reads the text between a heading and the next.
func readSection(p *plan.Parsed, body source.Span, heading string, top top) {
	o := p.Doc.Outline
	heading = heading[:min(len(heading), longestOpening)]
	introduction := 0 // where sentences stop counting
	if body.Start < top.lines || referenceSieve.mayHold(heading) {
		switch words := splitWords(heading); {
		case len(words) > 1 && isNumber(words[1]), hasAny(words, asideHeadings), hasAny(words, mentionWords):
		case hasAny(words, referenceHeadings):
			introduction = body.End
		default:
			introduction = top.lines
		}
	}
	listed := plan.Mentioned // the role of what the next lines open with
	if strings.Count(heading, " ") < 4 {
		listed = labelRole(strings.TrimLeft(heading, "0123456789. "), false)
	}
	underHeading, depth := listed, 0
	for lines := o.LinesIn(body); len(lines) > 0; {
		introduces := lines[0].Start < introduction
		if !introduces && listed == plan.Mentioned && !relationSieve.mayHold(labelsOf(o.In(lines[0].Span))) {
			lines = lines[1:]
			continue
		}
		line, count := unwrapped(o, lines)
		if lines = lines[count:]; depth > 0 && (!line.Item || line.Depth != depth) {
			listed, depth = underHeading, 0
		}
		if listed != plan.Mentioned && opensWithPlan(o, line.Span) {
			Relate(p, listed, line.Span)
		}
		for field := range o.Fields(line.Span) {
			if role := readRelation(p, field, introduces, introduces && field.Start < top.section); role != plan.Mentioned && field == line.Span {
				listed, depth = role, line.Depth+1
			}
		}
	}
	for _, table := range o.TablesIn(body) {
		if table.Span.Start < introduction {
			readTable(p, table)
		}
	}
}

// labelsOf is the start of a line, as far as it may hold a label.
func labelsOf(line string) string {
	colon := strings.IndexByte(line, ':')
	switch {
	case colon < 0:
		return line[:max(0, strings.Index(line, "："))]
	case strings.Contains(line, " | ") || strings.Contains(line, "·") || strings.Contains(line, "•"):
		return line
	case colon > longestOpening:
		return ""
	}
	return line[:colon]
}

// unwrapped joins the first of some lines with those that go on in mid-sentence, and counts them.
func unwrapped(o *outline.Outline, lines []outline.Line) (line outline.Line, count int) {
	for line, count = lines[0], 1; count < len(lines); count++ {
		next := lines[count]
		if first := o.Text[next.Start]; first != '`' && first != '[' && (first < 'a' || first > 'z') || !runsOn(o, lines[count-1], next) {
			break
		}
		if label, ok := o.Label(next.Span); ok && labelRole(label.Name, true) != plan.Mentioned {
			break
		}
		line.End = next.End
	}
	return line, count
}

// readTable takes a label from the start of each row, or from the heads above a single row.
func readTable(p *plan.Parsed, table outline.Table) {
	o := p.Doc.Outline
	take := func(label, value source.Span) {
		if role := roleOfLabel(p, o.In(label), true); role != plan.Mentioned && !saysNone(o.In(value)) {
			Relate(p, role, value)
		}
	}
	for _, row := range table.Rows {
		if len(row) == 2 {
			take(row[0], row[1])
		}
	}
	if len(table.Rows) == 2 {
		for i := range min(len(table.Rows[0]), len(table.Rows[1])) {
			take(table.Rows[0][i], table.Rows[1][i])
		}
	}
}

// roleOfLabel is [labelRole] in a given plan. In a design, "Plan:" names what implements it.
func roleOfLabel(p *plan.Parsed, label string, nearTop bool) plan.Role {
	if len(label) > longestOpening {
		return plan.Mentioned
	}
	role := labelRole(label, nearTop)
	if role == plan.Required && naming.IsDesign(p.Path) && slices.Equal(splitWords(label), []string{"plan"}) {
		return plan.Mentioned
	}
	return role
}

// readRelation reads a line or one of its fields. It returns the role of a label that has no
// value, which a list below it may supply.
func readRelation(p *plan.Parsed, field source.Span, introduces, nearTop bool) (pending plan.Role) {
	o := p.Doc.Outline
	opening := o.In(openingOf(o, field))
	if len(o.PathsIn(field)) == 0 { // only a short label can stand before an id
		opening = opening[:min(len(opening), 64)]
	}
	label, rest, labelled := strings.Cut(opening, ":")
	if !labelled {
		label, rest, labelled = strings.Cut(opening, "：")
	}
	if labelled && !strings.Contains(label, ". ") {
		value := source.Span{Start: field.Start + len(opening) - len(rest), End: field.End}
		switch role := roleOfLabel(p, label, nearTop); {
		case role == plan.Mentioned:
			if !introduces || marksMention(splitWords(label)) {
				return plan.Mentioned
			}
			readSentences(p, value) // "Goal: Implement a.md"
		case o.Bare(value) == "":
			return role
		case !saysNone(o.In(value)) && Relate(p, role, value):
			return plan.Mentioned
		}
	}
	if introduces {
		readSentences(p, field)
	}
	return plan.Mentioned
}

// openingOf is the start of a span, up to its first path.
func openingOf(o *outline.Outline, s source.Span) source.Span {
	if paths := o.PathsIn(s); len(paths) > 0 {
		s.End = paths[0].Whole.Start
	}
	s.End = min(s.End, s.Start+longestOpening)
	return s
}
