// Package antigravity is Antigravity's convention: implementation_plan.md holds the design, task.md
// beside it the steps, and walkthrough.md an account of the result. They are also found committed
// to projects. The plans are plain ones otherwise, and keep what a user sets in their header.
package antigravity

import (
	"path/filepath"
	"slices"

	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/plan"
	"planls/analysis/read"
)

const (
	planStem = "implementation_plan"
	planFile = planStem + ".md"
	taskFile = "task.md"
)

var parts = []string{taskFile, "walkthrough.md"}

// Convention reads these plans.
var Convention = tool{convention.NewTraits(plan.Antigravity, convention.Layout{Parts: parts, Generic: []string{planStem, "task"}})}

type tool struct{ convention.Traits }

// MayClaim implements [convention.Convention].
func (tool) MayClaim(path string) bool { return filepath.Base(path) == planFile }

// Name tells the plans in the agent folder apart by the start of their conversation's id.
func (t tool) Name(place plan.Place) string {
	if !place.Agent || place.Source != plan.Antigravity || !t.MayClaim(place.Path) {
		return ""
	}
	conversation := filepath.Base(filepath.Dir(place.Path))
	return planStem + "-" + conversation[:min(len(conversation), 8)]
}

// Lead implements [convention.Grouper].
func (tool) Lead(path string, beside plan.Files) (lead string, sure bool) {
	if folder, name := filepath.Split(path); slices.Contains(parts, name) && beside.Exists(folder+planFile) {
		return folder + planFile, true
	}
	return "", false
}

// Claim takes the steps from task.md, unless the plan has its own.
func (t tool) Claim(p *plan.Parsed, beside plan.Files) convention.Reading {
	if !t.MayClaim(p.Path) {
		return nil
	}
	for _, name := range parts {
		doc := read.Part(p, filepath.Join(filepath.Dir(p.Path), name), beside)
		if doc == nil || name != taskFile || len(doc.Boxes) == 0 {
			continue
		}
		read.Sections(doc)
		if p.Measured.Status == "" {
			doc.Measured, p.Progress = doc.Boxes, plan.Count(doc.Boxes)
			p.Measured = plan.Signal{Status: p.Progress.Status(), From: plan.FromTaskFile, At: doc.Boxes[0].At()}
		}
	}
	return reading{}
}

type reading struct{}

// Check has nothing to add to the checks for all plans.
func (reading) Check(*check.Report) {}
