// Package progresslog is the progress-log convention: one progress.md that holds dated tasks,
// each with a goal, its steps, notes and a table of evidence.
//
// The convention's timeline pane matches whole lines and knows no Markdown. This package reads
// what a person sees, and reports the lines that the pane would read otherwise.
package progresslog

import (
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
	Claim:     claim,
	Contested: reportCollision,
	Actions:   actions,
	Instead:   "its checkboxes, or planls evidence",
}
