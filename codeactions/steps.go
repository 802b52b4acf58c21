package codeactions

import (
	"cmp"
	"slices"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/analysis/evidence"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Tickable lists the steps of a file that have a mark, in order.
func Tickable(doc *plan.Document) []plan.Step {
	steps, _ := read.Todos(doc)
	steps = slices.DeleteFunc(append(steps, doc.Boxes...), func(step plan.Step) bool { return step.Mark.Empty() })
	slices.SortStableFunc(steps, func(a, b plan.Step) int { return cmp.Compare(a.Mark.Start, b.Mark.Start) })
	return steps
}

// BuiltOffers write into a plan what its repository shows. A verdict is a guess, so none is safe for fix-all.
func BuiltOffers(p *analysis.Open, doc *plan.Document, at source.Span) (offers []edit.Fix) {
	inHead := doc == p.Doc && doc.InHead(at)
	if inHead && p.Confirmable() {
		offers = append(offers, edit.Offer("Confirm complete: the repository has its work", plan.SetStatus(status.Complete).Edits...))
	}
	landed := landedSteps(p.Evidence().Verdict, doc)
	if len(landed) > 0 && (inHead || slices.ContainsFunc(landed, func(step plan.Step) bool { return step.Line.Touches(at) })) {
		tick := edit.Offer("Tick " + source.Count(len(landed), "step") + " whose new names all landed")
		for _, step := range landed {
			tick.Edits = append(tick.Edits, step.Tick(true))
		}
		offers = append(offers, tick)
	}
	return withWarnings(p.Node, offers)
}

// landedSteps lists the open steps that can be ticked and have new names, all of which landed.
func landedSteps(v evidence.Verdict, doc *plan.Document) (landed []plan.Step) {
	open := plan.OpenSteps(doc.Measured)
	if len(open) == 0 || v.Kind != evidence.Built && v.Kind != evidence.PartlyBuilt {
		return nil
	}
	mentions := evidence.Mentions(doc.Outline)
	for _, step := range open {
		if !step.Mark.Empty() && !slices.ContainsFunc(doc.Frozen, step.Mark.Touches) && v.Landed(mentions, extentOf(doc, step)) {
			landed = append(landed, step)
		}
	}
	return landed
}

// extentOf is a step with the text, code and deeper steps below it, up to the next step or heading.
func extentOf(doc *plan.Document, step plan.Step) source.Span {
	if step.Todo {
		return step.Line
	}
	indent := func(s plan.Step) int { return s.Mark.Start - source.LineAt(doc.Text, s.Mark.Start).Start }
	extent := source.Span{Start: step.Line.Start, End: len(doc.Text)}
	next, _ := slices.BinarySearchFunc(doc.Boxes, step.Mark.End, func(s plan.Step, offset int) int { return s.Mark.Start - offset })
	if i := slices.IndexFunc(doc.Boxes[next:], func(s plan.Step) bool { return indent(s) <= indent(step) }); i >= 0 {
		extent.End = doc.Boxes[next+i].Line.Start
	}
	if headings := doc.Outline.HeadingsIn(source.Span{Start: step.Mark.End, End: extent.End}); len(headings) > 0 {
		extent.End = headings[0].Line.Start
	}
	return extent
}

// stepOffers tick and untick the steps on the selected lines.
func stepOffers(doc *plan.Document, at source.Span) (offers []edit.Fix) {
	lines := source.WholeLines(doc.Text, source.Span{Start: at.Start, End: max(at.Start, at.End-1)})
	todos, _ := read.Todos(doc)
	todos = slices.DeleteFunc(todos, func(todo plan.Step) bool { return !todo.Line.Touches(at) })
	steps := append(read.Steps(doc, lines), todos...)
	if doc.OwnSteps {
		steps = slices.DeleteFunc(slices.Clone(doc.Boxes), func(step plan.Step) bool { return !lines.Contains(step.Mark.Start) })
	}
	tick, untick := edit.Offer("Tick"), edit.Offer("Untick")
	for _, step := range steps {
		if step.Status == status.Complete {
			untick.Edits = append(untick.Edits, step.Tick(false))
		} else {
			tick.Edits = append(tick.Edits, step.Tick(true))
		}
	}
	for _, fix := range []edit.Fix{tick, untick} {
		switch {
		case len(fix.Edits) == 0:
		case len(steps) == 1:
			offers = append(offers, edit.Offer(fix.Title+" step", fix.Edits...))
		default:
			offers = append(offers, edit.Offer(fix.Title+" "+source.Count(len(fix.Edits), "step"), fix.Edits...))
		}
	}
	return offers
}
