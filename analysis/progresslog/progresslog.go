// Package progresslog is the progress-log convention: one progress.md that holds dated tasks,
// each with a goal, its steps, notes and a table of evidence.
//
// The convention's timeline pane matches whole lines and knows no Markdown. This package reads
// what a person sees, and reports the lines that the pane would read otherwise.
package progresslog

import (
	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/plan"
)

// Source is the source of the convention's plans.
const Source plan.Source = "progress-log"

// Convention is progress-log.
var Convention = &convention.Convention{
	Source:    Source,
	InProject: []string{logFile},
	InHome:    []string{sessionFolder + "/*.md"},
	MayClaim:  mayClaim,
	Owns:      isSessionLog,
	Claim:     claim,
	Checks: []*check.Check{
		stepNotCounted, taskDateInvalid, goalMissing, tickWithoutEvidence, evidenceTableMissing, evidenceInvalid,
		unmetGoal, labelMalformed, separatePlanFile,
	},
	Shared:    reportPlaceholders,
	Contested: reportCollision,
	Actions:   actions,
	Complete:  complete,
	Instead:   "its checkboxes, or planls evidence",
	Templates: []convention.Template{template},
}

// onEachTask makes a check of a rule that only a log with the full signature is held to.
func onEachTask(rule func(*Task, *check.Report)) func(*plan.Plan, *check.Report) {
	return func(p *plan.Plan, r *check.Report) {
		if l := Of(p); !l.paneOnly {
			for _, t := range l.Tasks {
				rule(t, r)
			}
		}
	}
}
