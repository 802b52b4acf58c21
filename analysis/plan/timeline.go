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
	Doc        *Document // the file that it is in
	Stage      Stage
	StepStages []Stage // one for each step
}

// Timeline places the sections of a plan that has a given status. The current step is any that
// is marked as begun, or else the first open one: in the phase that says it is in progress if
// there is one, and otherwise anywhere. A finished plan has no current step.
func (d *Documents) Timeline(current status.Status) (timeline []StagedSection) {
	for _, doc := range d.Read() {
		for _, section := range doc.Sections {
			timeline = append(timeline, StagedSection{Section: section, Doc: doc, Stage: stageOf(section.Status())})
		}
	}
	stated := slices.ContainsFunc(timeline, func(s StagedSection) bool { return s.Stated == status.Partial })
	found := current == status.Complete || current == status.Superseded ||
		slices.ContainsFunc(timeline, func(s StagedSection) bool { return Count(s.Steps).Partial > 0 })

	for i, section := range timeline {
		staged := &timeline[i]
		eligible := section.Stated == status.Partial || !stated && section.Stated == ""
		for _, step := range section.Steps {
			stage := stageOf(step.Status)
			if stage == Planned && eligible && !found && step.IsOpen() {
				stage, staged.Stage, found = Now, Now, true
			}
			staged.StepStages = append(staged.StepStages, stage)
		}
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
