package plan

import (
	"slices"

	"planls/analysis/status"
)

// A Stage is where a section or a step stands on a timeline.
type Stage string

// The stages.
const (
	Done    Stage = "done"
	Now     Stage = "now"
	Planned Stage = "planned"
)

// A StagedSection is a section on a timeline.
type StagedSection struct {
	Section
	Stage      Stage
	StepStages []Stage // one for each step
}

// Timeline places the sections of a plan that has its document. The current step is any that
// is marked as begun, or else the first open one: in the phase that says it is in progress if
// there is one, and otherwise anywhere. A finished plan has no current step.
func (p *Plan) Timeline() []StagedSection {
	sections := p.Doc.Sections
	current := p.Status().Status
	stated := slices.ContainsFunc(sections, func(s Section) bool { return s.Stated == status.Partial })
	found := current == status.Complete || current == status.Superseded ||
		slices.ContainsFunc(sections, func(s Section) bool { return Count(s.Steps).Partial > 0 })

	timeline := make([]StagedSection, len(sections))
	for i, section := range sections {
		staged := StagedSection{Section: section, Stage: stageOf(section.Status())}
		eligible := section.Stated == status.Partial || !stated && section.Stated == ""
		for _, step := range section.Steps {
			stage := stageOf(step.Status)
			if stage == Planned && eligible && !found && !step.Dropped {
				stage, staged.Stage, found = Now, Now, true
			}
			staged.StepStages = append(staged.StepStages, stage)
		}
		timeline[i] = staged
	}
	return timeline
}

func stageOf(s status.Status) Stage {
	switch s {
	case status.Complete:
		return Done
	case status.Partial:
		return Now
	}
	return Planned
}
