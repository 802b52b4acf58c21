package specs

import (
	"regexp"
	"slices"
	"strings"

	"planls/analysis/cite"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// listed returns the boxes of the lists, or else of the headings and tables, less labels such as "- [P] means parallel".
func listed(doc *plan.Document) []plan.Step {
	steps := read.Steps(doc, source.Span{End: len(doc.Text)})
	if len(steps) == 0 {
		steps = read.AllSteps(doc)
	}
	return slices.DeleteFunc(steps, func(step plan.Step) bool {
		return isLabel().MatchString(step.Mark.In(doc.Text))
	})
}

var (
	isLabel = source.Pattern(`^\[(?:P|Story|US\w+)\]$`)
	rawBox  = source.Pattern(`^[\s\x{FEFF}]*(?:[-*+]|\d{1,9}[.)])\s*(\[\s*([^\]\s]?)\s*\])([(\[]?)`)
)

// scanned returns the boxes that a script sees, line by line: in fences and comments too.
func scanned(doc *plan.Document) (steps []plan.Step) {
	text := doc.Text
	doc.Outline.Unclosed = nil // such a block hides nothing
	for start := 0; start < len(text); start = source.NextLine(text, start) {
		line := source.LineAt(text, start)
		end := strings.IndexByte(line.In(text), ']')
		if end < 0 {
			continue
		}
		m := rawBox().FindStringSubmatchIndex(text[line.Start:min(line.End, line.Start+end+2)])
		if m == nil {
			continue
		}
		box, mark := source.Span{Start: line.Start + m[2], End: line.Start + m[3]}, line.In(text)[m[4]:m[5]]
		if isLink := m[6] < m[7] && (mark != "" || box.In(text) == "[]"); isLink {
			continue
		}
		rest := source.Span{Start: box.End, End: line.End}.Trim(text)
		step := plan.Step{Doc: doc, Text: rest.In(text), Status: status.NotStarted, Mark: box, Line: source.Span{Start: box.Start, End: line.End}.Trim(text)}
		if mark == "x" || mark == "X" {
			step.Status = status.Complete
		}
		steps = append(steps, step)
	}
	return steps
}

// withIDs keeps the steps that start with an id, or all of them if none does.
func withIDs(steps []plan.Step, id *regexp.Regexp) []plan.Step {
	if found := slices.DeleteFunc(slices.Clone(steps), func(step plan.Step) bool { return !id.MatchString(step.Text) }); len(found) > 0 {
		return found
	}
	return steps
}

// remark reads the marks that mean something else to a tool than "dropped".
func remark(steps []plan.Step, marks map[string]status.Status) []plan.Step {
	for i, step := range steps {
		if meant, ok := marks[step.Mark.In(step.Doc.Text)]; ok {
			steps[i].Status, steps[i].Dropped = meant, false
		}
	}
	return steps
}

// taskIDs labels the id that each step starts with.
func taskIDs(doc *plan.Document, id *regexp.Regexp) (labels cite.Labels) {
	for _, step := range doc.Boxes {
		text := source.Span{Start: step.Line.End - len(step.Text), End: step.Line.End}
		labels = append(labels, cite.Find(cite.Label{ID: cite.ID{Kind: cite.Task}, Doc: doc, Text: step.Line}, id, text)...)
	}
	return labels
}
