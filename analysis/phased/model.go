package phased

import (
	"planls/analysis/plan"
	"planls/analysis/read"
)

// fill puts the task into the model that every plan shares.
func (t *Task) fill(p *plan.Parsed) {
	p.Attested, p.Guarded = t.Attestation.Intact(), !t.Modes.Unguarded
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
	read.MeasurePhases(p, t.Reached().Status(), stated.at)
}
