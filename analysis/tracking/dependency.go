package tracking

import (
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
)

func dependencyLabel(o *outline.Outline, line source.Span) (outline.Label, bool) {
	label, _ := o.Label(line)
	return label, label.Is("Dependencies", "Dependency", "Depends on")
}

func (rec *record) reportDependencies(r *check.Report) {
	o := rec.outline
	var numbers []string
	var dependencies []check.Dependency
	for _, h := range o.Headings {
		task, ok := read.PhaseOf(o, h)
		if !ok || !strings.EqualFold(task.Word, "Task") {
			continue
		}
		numbers = append(numbers, task.Number)
		for _, line := range o.LinesIn(read.OwnBody(o, h)) {
			// A line that names another plan speaks of that plan's tasks.
			if label, ok := dependencyLabel(o, line.Span); ok && len(o.PathsIn(line.Span)) == 0 {
				dependencies = append(dependencies, readDependencies(o.Text, task.Number, label.Value)...)
			}
		}
	}
	check.Dependencies(r, "Task", numbers, dependencies)
}

// readDependencies takes each "Task N" in a value, and the further numbers of "Tasks 1, 2 and 3".
func readDependencies(text, from string, value source.Span) (found []check.Dependency) {
	var previous source.Span
	inList := false
	for word := range words(text, value) {
		written, afterTask := word.In(text), isTaskWord(previous.In(text))
		isNumber := written[0] <= '9'
		switch {
		case isNumber && afterTask:
			at := source.Span{Start: previous.Start, End: word.End}
			found = append(found, check.Dependency{From: from, On: written, At: at})
			inList = true
		case isNumber && inList && strings.Trim(text[previous.End:word.Start], " ,&+-–") == "":
			found = append(found, check.Dependency{From: from, On: written, At: word})
		default:
			inList = inList && written == "and"
		}
		previous = word
	}
	items := make([]source.Span, len(found))
	for i, d := range found {
		items[i] = d.At
	}
	for i, d := range found {
		if len(found) == 1 {
			items[i] = value
		} else if i+1 < len(found) && found[i+1].At.In(text) == found[i+1].On { // the next number needs this one's "Task"
			items[i].Start = d.At.End - len(d.On)
		}
		found[i].Removal = check.ListRemoval(items, i, "None")
	}
	return found
}

func isTaskWord(word string) bool {
	return strings.EqualFold(word, "task") || strings.EqualFold(word, "tasks")
}

// Complete offers the other tasks on a task's Dependencies line.
func (rec *record) Complete(doc *plan.Document, offset int) (source.Span, []plan.Choice) {
	o := doc.Outline
	lines := o.LinesIn(source.LineAt(o.Text, offset))
	if len(lines) == 0 {
		return source.Span{}, nil
	}
	label, ok := dependencyLabel(o, lines[0].Span)
	if !ok || offset < label.Value.Start {
		return source.Span{}, nil
	}
	before := o.Text[label.Value.Start:offset]
	typed := strings.TrimLeft(before[strings.LastIndexByte(before, ',')+1:], " ")
	var choices []plan.Choice
	if !strings.Contains(before, ",") {
		choices = []plan.Choice{{Value: "None", Detail: "This task can start at once."}}
	}
	for _, task := range slices.DeleteFunc(rec.tasks(), func(s plan.Section) bool { return s.Span.Contains(lines[0].Start) }) {
		choices = append(choices, plan.Choice{Value: "Task " + rec.numberOf(task), Detail: source.Printable(task.Title)})
	}
	return source.Span{Start: offset - len(typed), End: offset}, choices
}
