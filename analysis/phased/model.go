package phased

import (
	"slices"

	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// fill puts the task into the model that every plan shares.
func (t *Task) fill(p *plan.Plan) {
	p.Doc.Detail, p.Attested, p.Guarded = t, t.Attestation.Intact(), !t.Modes.Unguarded
	if len(t.Phases) == 0 {
		return
	}
	p.Phases, p.Doc.Sections = t.Count, make([]plan.Section, len(t.Phases))
	for i, phase := range t.Phases {
		p.Doc.Sections[i] = phase.Section
		if p.Declared.From == plan.FromStatusLine && phase.Span.Contains(p.Declared.At.Span().Start) {
			p.Declared = plan.Signal{} // it speaks for that phase alone
		}
	}
	stated := t.first(func(p *Phase) bool { return p.Stated != "" })
	if stated == nil || p.Measured.From == plan.FromProgress || p.Measured.From == plan.FromTodos {
		return
	}
	p.Measured = plan.Signal{Status: t.Reached().Status(), From: plan.FromPhases, At: p.Range(stated.at)}
	// Phases that all say pending are behind the times once a box is ticked.
	behind := p.Measured.Status == status.NotStarted && p.Progress.Status().Rank() > 0
	if behind || p.Measured.Status == status.Complete && t.checklistGoesOn() {
		p.Measured = plan.Signal{Status: status.Partial, From: plan.FromBoxes, At: p.Range(t.outline.Boxes[0].Span)}
	}
}

// checklistGoesOn reports whether a checklist of phases is followed by open items of its own
// rank, such as "Final review".
func (t *Task) checklistGoesOn() bool {
	o, last := t.outline, t.Phases[len(t.Phases)-1]
	if last.heading != nil || last.box.Empty() {
		return false
	}
	rest := source.Span{Start: last.Span.End, End: len(o.Text)}
	if next := o.HeadingsIn(rest); len(next) > 0 {
		rest.End = next[0].Line.Start
	}
	return slices.ContainsFunc(read.Steps(o, rest), plan.Step.IsOpen)
}
