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

// Convention reads these plans.
var Convention = tool{convention.NewTraits(Source, convention.Layout{
	InProject: []string{
		PlanFile, FindingsFile, ProgressFile, handoffsFolder + "/*.md",
		planningFolder + "/*/" + PlanFile, planningFolder + "/*/" + FindingsFile, planningFolder + "/*/" + ProgressFile,
		archiveFolder + "/*/" + PlanFile, archiveFolder + "/*/" + FindingsFile, archiveFolder + "/*/" + ProgressFile,
		kiroFolder + "/" + PlanFile, kiroFolder + "/" + FindingsFile, kiroFolder + "/" + ProgressFile,
	},
	Owned:   []string{PlanFile},
	Generic: []string{"task_plan", "progress"},
	Folders: []string{planningFolder, kiroFolder},
}, rules.Checks()...)}

type tool struct{ convention.Traits }

// Templates implements [convention.Starter].
func (tool) Templates() []convention.Template { return []convention.Template{template} }
