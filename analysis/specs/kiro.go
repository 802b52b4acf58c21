package specs

import (
	"path/filepath"
	"strings"

	"planls/analysis/cite"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

var (
	taskNumber   = source.Pattern(`^[* ]*(\d+(?:\.\d+)*[a-z]?)\.?(?:[ *]|$)`)
	requirement  = source.Pattern(`^\W*(?:Requirement|要件|需求) ?(\d+)\b`)
	criterion    = source.Pattern(`^ {0,2}(\d+)[.)] `)
	statement    = source.Pattern(`^\W*(\d+\.\d+)\b`)
	citationList = source.Pattern(`(?:_|\*\*|Validates: )(Requirements?|Depends):?\** [\d.,–\- ]+`)
	cited        = source.Pattern(`\b(\d+(?:\.\d+)?)(?: ?[-–] ?(\d+(?:\.\d+)?))?`)
)

// kiroSteps measures the required leaves. Tasks nest by their numbers, however they are indented.
func kiroSteps(doc *plan.Document) {
	steps := remark(withIDs(listed(doc), taskNumber()), map[string]status.Status{"[-]": status.Partial, "[~]": status.NotStarted})
	numbers, optional := make([]string, len(steps)+1), map[string]bool{}
	for i, step := range steps {
		if m := taskNumber().FindStringSubmatch(step.Text); m != nil {
			numbers[i] = m[1]
		}
		starred := strings.HasPrefix(doc.Text[step.Mark.End:], "*")
		if starred {
			steps[i].Text = strings.TrimSpace(step.Text[1:])
		}
		parent := numbers[i][:max(0, strings.LastIndexByte(numbers[i], '.'))]
		steps[i].Optional = starred || parent != "" && optional[parent]
		optional[numbers[i]], doc.Frozen = steps[i].Optional, append(doc.Frozen, step.Line) // Kiro knows a task by its text
	}
	if read.Choose(doc, steps); numbers[0] == "" {
		return
	}
	doc.Sections, doc.Measured = nil, nil
	for i, step := range steps {
		if i == 0 || !strings.Contains(numbers[i], ".") {
			doc.Sections = append(doc.Sections, plan.Section{Title: step.Text, Named: true, Heading: step.Line, Span: step.Line})
		}
		section := &doc.Sections[len(doc.Sections)-1]
		section.Span.End = step.Line.End
		next := i + 1 // optional tests below a task do not stand for its own work
		for !step.Optional && strings.HasPrefix(numbers[next], numbers[i]+".") && steps[next].Optional {
			next++
		}
		if isLeaf := !strings.HasPrefix(numbers[next], numbers[i]+"."); isLeaf {
			section.Steps, doc.Measured = append(section.Steps, step), append(doc.Measured, step)
		}
	}
}

func kiroLabels(doc *plan.Document) (labels cite.Labels) {
	like := cite.Like(doc, cite.Requirement, cite.Defines)
	switch filepath.Base(doc.Path) {
	case "tasks.md":
		labels, like.Role = taskIDs(doc, taskNumber()), cite.Cites
	case "requirements.md", "bugfix.md":
		return append(criteria(like), cite.InProse(like, ".", statement())...)
	default:
		like.Role = cite.Mentions
	}
	for _, list := range cite.InProse(like, "e", citationList()) {
		if like.Kind = cite.Requirement; list.Name == "Depends" {
			like.Kind = cite.Task
		}
		labels = append(labels, cite.Find(like, cited(), list.Span)...)
	}
	return labels
}

// criteria labels each "Requirement 1", and the second numbered item below it as 1.2.
func criteria(like cite.Label) (labels cite.Labels) {
	doc := like.Doc
	for _, h := range doc.Outline.Headings {
		for _, whole := range cite.Find(like, requirement(), h.Text) {
			labels = append(labels, whole)
			for _, line := range doc.Outline.LinesIn(h.Section) {
				written := source.LineAt(doc.Text, line.Start)
				for _, item := range cite.Find(like, criterion(), written) {
					item.Name, item.Span = whole.Name+"."+item.Name, written.Trim(doc.Text)
					labels = append(labels, item)
				}
			}
		}
	}
	return labels
}
