package read

import (
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// workSteps picks the boxes that measure the work. Ticks for planning or for earlier work are not
// progress, though what is open there still keeps the plan from being complete. Criteria that are
// all untouched are no signal by themselves, since authors seldom return to tick those.
func workSteps(doc *plan.Document, topics []topic) []plan.Step {
	isAside := func(t topic) bool { return t == planning || t == recap }
	if !anyWorkTicked(doc.Boxes, topics) {
		topics = slices.Clone(topics)
		for i, step := range doc.Boxes {
			if step.Status == status.Complete && !isAside(topics[i]) {
				topics[i] = planning // an answered question, or a review of the plan
			}
		}
	}
	var work status.Tally
	onlyCriteria := true
	for i, step := range doc.Boxes {
		if !isAside(topics[i]) {
			work.Add(step.Status)
			onlyCriteria = onlyCriteria && (topics[i] == criteria || topics[i] == review) && step.Status == status.NotStarted && !step.Dropped
		}
	}
	switch {
	case onlyCriteria, onlyDoneTags(doc):
		return nil
	case int(work.Total) == len(doc.Boxes):
		return doc.Boxes
	}
	var steps []plan.Step
	for i, step := range doc.Boxes {
		if !isAside(topics[i]) || step.IsOpen() && (topics[i] == recap || work.Status() == status.Complete) {
			steps = append(steps, step)
		}
	}
	return steps
}

// onlyDoneTags reports whether every box is like [DONE]. What is not done may then have no tag.
func onlyDoneTags(doc *plan.Document) bool {
	boxes := doc.Outline.Boxes
	return len(boxes) == len(doc.Boxes) && !slices.ContainsFunc(boxes, func(box outline.Box) bool { return !box.Worded || !box.Ticked() })
}

// anyWorkTicked reports whether some tick is neither for planning or a review, nor beside a question.
func anyWorkTicked(steps []plan.Step, topics []topic) bool {
	for i, step := range steps {
		if step.Status == status.Complete && topics[i] != review && topics[i] != planning && topics[i] != recap && !asks(step.Text) {
			return true
		}
	}
	return false
}

func asks(text string) bool {
	before, after, found := strings.Cut(text, "?")
	endsSentence := found && !strings.HasSuffix(before, " ") && (after == "" || after[0] == ' ' || after[0] == '*')
	return endsSentence && strings.Count(before, "`")%2 == 0 || strings.Contains(text, "？")
}

// stepTopics gives the topic of each of the document's steps.
func stepTopics(doc *plan.Document) []topic {
	o, topics := doc.Outline, make([]topic, len(doc.Boxes))
	var byLevel [7]topic // of the headings around the one at hand
	current, from := unstated, 0
	fill := func(to int) {
		first, last := stepsBefore(doc, from), stepsBefore(doc, to)
		for i := first; i < last; i++ {
			topics[i] = current
		}
		if first < last {
			markLabelledLists(doc, topics, source.Span{Start: from, End: to})
		}
	}
	for _, h := range o.Headings {
		if h.Level > 1 && len(StepsIn(doc, h.Section)) == 0 {
			continue
		}
		fill(h.Line.Start)
		own := unstated
		if h.Level > 1 {
			own = topicOf(o, h)
		}
		if outer := byLevel[h.Level-1]; own == unstated || outer == recap || outer == planning && own == criteria {
			own = outer
		}
		for level := h.Level; level < len(byLevel); level++ {
			byLevel[level] = own
		}
		current, from = own, h.Line.Start
	}
	fill(len(o.Text))
	return topics
}

// markLabelledLists finds planning under a line that serves as a heading, such as "**Open questions:**".
func markLabelledLists(doc *plan.Document, topics []topic, within source.Span) {
	const longest = 40
	o := doc.Outline
	lines := o.LinesIn(within)
	for i, line := range lines {
		if last := o.Text[max(0, line.End-1)]; line.Depth > 0 || last != ':' && last != '*' || line.End-line.Start > longest ||
			topicNamed(o.Bare(line.Span), false) != planning {
			continue
		}
		list := source.Span{Start: line.End, End: within.End}
		if n := slices.IndexFunc(lines[i+1:], func(l outline.Line) bool { return l.Depth == 0 }); n >= 0 {
			list.End = lines[i+1+n].Start
		}
		for at := range StepsIn(doc, list) {
			topics[stepsBefore(doc, list.Start)+at] = planning
		}
	}
}

// checkingVerbs open a step that changes nothing, such as "Run the tests".
var checkingVerbs = []string{"verify", "confirm", "check", "validate", "test", "run", "rerun", "manual", "manually", "smoke", "review", "commit"}

// onlyChecksLeft reports whether all that a begun plan leaves open is to verify its work.
func onlyChecksLeft(p *plan.Parsed, topics []topic) bool {
	if p.Measured.Status != status.Partial || !slices.ContainsFunc(p.Doc.Measured, plan.Step.IsOpen) || hidesOpenSteps(p.Doc) {
		return false
	}
	return !slices.ContainsFunc(p.Doc.Measured, func(step plan.Step) bool {
		i := stepsBefore(p.Doc, step.Line.Start)
		return step.IsOpen() && !startsWithCheck(step.Text) && (step.Todo || i == len(topics) || topics[i] != criteria && topics[i] != review)
	})
}

// startsWithCheck passes over a label such as "Step 4:".
func startsWithCheck(text string) bool {
	for _, word := range wordsOf(text) {
		if word != "step" && word != "task" && !isNumber(word) {
			return slices.Contains(checkingVerbs, word)
		}
	}
	return false
}
