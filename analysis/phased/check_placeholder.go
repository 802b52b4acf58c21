package phased

import (
	"cmp"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// placeholders is how the original templates' placeholders open.
var placeholders = []string{"[Brief Description", "[One sentence", "[The single next action", "[Question to answer"}

func (t *Task) reportPlaceholders(r *check.Report) {
	if at, found := t.findPlaceholder(t.plan.TitleAt.Span()); found {
		r.Add(at, "the title is still the placeholder '%s'", t.outline.In(at))
	}
	var goal, nextStep source.Span // if they were reported
	if t.reportUnfilled(r, t.goal, "Use the title as the goal", t.titleAsGoal()) {
		goal = t.goal.Section
	}
	if t.plan.Status().Status != status.Complete && t.reportUnfilled(r, t.nextStep, "Use the first open step", t.firstOpenStep()) {
		nextStep = t.nextStep.Section
	}
	// What is left elsewhere misleads nobody, so one finding is enough.
	var first source.Span
	removal := edit.Offer("Remove the placeholder")
	for _, line := range t.outline.Lines {
		at, found := t.findPlaceholder(line.Span)
		if found && at == line.Span && !goal.Contains(at.Start) && !nextStep.Contains(at.Start) {
			first = cmp.Or(first, at)
			removal.Edits = append(removal.Edits, edit.RemoveLine(t.outline.Text, at.Start))
		}
	}
	if len(removal.Edits) > 1 {
		removal.Title = "Remove " + source.Count(len(removal.Edits), "placeholder")
	}
	if !first.Empty() {
		r.Add(first, "the placeholder '%s' was never filled in", t.outline.In(first)).As(plan.Hint).Fix(removal)
	}
}

func (t *Task) findPlaceholder(line source.Span) (source.Span, bool) {
	text := t.outline.In(line)
	n := strings.IndexByte(text, '[')
	found := n >= 0 && strings.HasSuffix(text, "]") && opensWithAny(text[n:], placeholders)
	return source.Span{Start: line.Start + n, End: line.End}, found
}

// reportUnfilled reports a section that the agent is shown, if the author has written nothing in it.
func (t *Task) reportUnfilled(r *check.Report, section *templateSection, offer, filling string) bool {
	o := t.outline
	if section == nil || len(section.Lines)+len(o.HeadingsIn(section.Body()))+len(o.TablesIn(section.Body())) > 0 ||
		strings.Contains(o.In(section.Body()), "```") || strings.Contains(o.In(section.Body()), "~~~") {
		return false
	}
	at, fault, fill := section.Line, "is empty", edit.Insert(section.Line.End, "\n"+filling)
	if len(section.placeholders) > 0 {
		at = section.placeholders[0].Span
		fault, fill = "is still the placeholder '"+o.In(at)+"'", edit.Replace{Span: at, Text: filling}
	}
	if finding := r.Add(at, "%s %s", o.Name(section.Heading), fault); filling != "" {
		finding.Fix(edit.Offer(offer, fill))
	}
	return true
}

func (t *Task) titleAsGoal() string {
	if t.plan.Doc.Heading == nil {
		return ""
	}
	label := headingLabel(t.outline, *t.plan.Doc.Heading)
	title := t.plan.Title
	if label.Is(planTitles...) {
		title = t.outline.In(label.Value)
	}
	if strings.HasPrefix(title, "[") || title == untitled {
		return ""
	}
	return title
}

func (t *Task) firstOpenStep() string {
	if p := t.Current(); p != nil {
		if open := p.openSteps(); len(open) > 0 {
			return open[0].Text
		}
	}
	return ""
}
