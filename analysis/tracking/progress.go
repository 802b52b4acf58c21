package tracking

import (
	"cmp"
	"slices"

	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// readProgress lets the partial blocks speak for tasks, which have no status of their own, and
// keeps a step that several blocks list from being counted twice.
func (rec *record) readProgress() {
	reported := rec.reportedSteps()
	if len(reported) > 0 && rec.Measured.From == plan.FromBoxes {
		rec.Measure(plan.FromBoxes, rec.currentSteps(), rec.Measured.At.Span())
	}
	said := map[string]status.Status{}
	for _, step := range reported {
		said[rec.taskOf(step)] = step.Status
	}
	for i, section := range rec.Doc.Sections {
		if section.Named && section.Stated == "" && (rec.state == done && len(section.Steps) == 0 || said[rec.numberOf(section)] == status.Complete) {
			rec.Doc.Sections[i].Stated = status.Complete
		}
	}
	if len(reported) > 0 && rec.state != done && rec.Measured.From == plan.FromBoxes && rec.Measured.Status == status.Complete {
		rec.countUnboxedWork()
	}
	if len(rec.tasks()) > 0 || len(rec.ownSteps()) > 0 {
		rec.Doc.Sections = rec.withoutPartialBlocks(rec.Doc.Sections)
	}
}

// countUnboxedWork keeps a plan whose boxes are all ticked from passing for complete. A partial
// block has a box for what is finished, but need have none for what is left.
func (rec *record) countUnboxedWork() {
	tasks, byBlocks := rec.tasks(), plan.Count(rec.ownSteps()).Complete == 0
	left := 0
	if byBlocks {
		left = rec.remainingItems()
	}
	if left == 0 {
		left = len(slices.DeleteFunc(slices.Clone(tasks), func(task plan.Section) bool { return task.Status() == status.Complete }))
	}
	for range left {
		rec.Progress.Add(status.NotStarted)
	}
	if left > 0 || byBlocks && len(tasks) == 0 {
		rec.Measured.Status = status.Partial
	}
}

// remainingItems counts what the last partial block lists as remaining without a box.
func (rec *record) remainingItems() (count int) {
	o := rec.outline
	for _, value := range rec.partials[len(rec.partials)-1].fields[remaining].values {
		if !isNone(o.In(value)) && len(o.BoxesIn(source.LineAt(o.Text, value.Start))) == 0 {
			count++
		}
	}
	return count
}

func (rec *record) withoutPartialBlocks(sections []plan.Section) []plan.Section {
	starts := map[int]bool{}
	for _, b := range rec.partials {
		starts[b.Line.Start] = true
	}
	return slices.DeleteFunc(sections, func(s plan.Section) bool { return starts[s.Heading.Start] })
}

// currentSteps is the plan's own steps, unless they were never ticked and a partial block knows better.
func (rec *record) currentSteps() []plan.Step {
	steps := rec.ownSteps()
	if reported := rec.reportedSteps(); len(reported) > 0 && rec.state != done && plan.Count(steps).Complete == 0 {
		return reported
	}
	return steps
}

// reportedSteps lists the steps of the last partial block, and what earlier ones had completed.
func (rec *record) reportedSteps() (steps []plan.Step) {
	seen := map[string]bool{}
	for i, b := range slices.Backward(rec.partials) {
		for _, step := range read.StepsIn(rec.Doc, b.Section) {
			key := cmp.Or(rec.taskOf(step), step.Text)
			if i == len(rec.partials)-1 || step.Status == status.Complete && !seen[key] {
				steps, seen[key] = append(steps, step), true
			}
		}
	}
	return steps
}

// taskOf is the number of the task that a step names, or "".
func (rec *record) taskOf(step plan.Step) string {
	named, _ := read.PhaseIn(rec.outline, source.Span{Start: step.Mark.End, End: step.Line.End})
	return named.Number
}

func (rec *record) numberOf(task plan.Section) string {
	text := task.Heading.TrimFunc(rec.outline.Text, func(r rune) bool { return r == '#' || r == ' ' })
	named, _ := read.PhaseIn(rec.outline, text)
	return named.Number
}

func (rec *record) tasks() []plan.Section {
	return slices.DeleteFunc(slices.Clone(rec.Doc.Sections), func(s plan.Section) bool { return !s.Named })
}
