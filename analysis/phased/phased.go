// Package phased is the planning-with-files convention: a task_plan.md of numbered phases, with
// findings.md and progress.md beside it, and small files for its mode, attestation and ledgers.
//
// The convention's own scripts count lines that contain fixed strings, and know no Markdown.
// This package counts what a reader sees, keeps the scripts' count beside it to explain any
// difference, and writes only forms that both read alike.
package phased

import (
	"planls/analysis/convention"
	"planls/analysis/plan"
)

// Source is the source of the convention's plans.
const Source plan.Source = "planning-with-files"

// The names of a plan's files.
const (
	PlanFile     = "task_plan.md"
	FindingsFile = "findings.md"
	ProgressFile = "progress.md"
)

// Convention is planning-with-files.
var Convention = &convention.Convention{
	Source: Source,
	InProject: []string{
		PlanFile, FindingsFile, ProgressFile, handoffsFolder + "/*.md",
		planningFolder + "/*/" + PlanFile, planningFolder + "/*/" + FindingsFile, planningFolder + "/*/" + ProgressFile,
		kiroFolder + "/" + PlanFile, kiroFolder + "/" + FindingsFile, kiroFolder + "/" + ProgressFile,
	},
	MayClaim:  mayClaim,
	Owns:      isPlanFile,
	Claim:     claim,
	Checks:    checks,
	Shared:    onTask(shared),
	Actions:   actions,
	Complete:  complete,
	Instead:   "planls phase N STATUS",
	Templates: []convention.Template{template},
}
