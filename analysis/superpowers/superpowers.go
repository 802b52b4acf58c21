// Package superpowers is the convention of the superpowers skills. Their plans are plain ones, but
// the skills that carry them out tick no boxes, and keep a ledger only while they run.
package superpowers

import (
	"path/filepath"
	"strings"

	"planls/analysis/check"
	"planls/analysis/cite"
	"planls/analysis/convention"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

var (
	taskHeading = source.Pattern(`^Task (\d+(?:\.\d+)*[A-Za-z]?):`)
	taskMention = source.Pattern(`\bTasks? (\d+(?:\.\d+)*[A-Za-z]?)\b(?:[-–](\d+)\b)?`)
	ledgerEntry = source.Pattern(`(?m)^Task ([\w.]+): complete`)
)

// Convention reads these plans, which lie in ordinary plans folders.
var Convention = tool{convention.NewTraits("superpowers", convention.Layout{})}

type tool struct{ convention.Traits }

// MayClaim implements [convention.Convention].
func (tool) MayClaim(path string) bool {
	return strings.Contains(filepath.ToSlash(path), "/plans/")
}

// Claim implements [convention.Convention].
func (t tool) Claim(p *plan.Parsed, beside plan.Files) convention.Reading {
	if p.Candidate || p.Source != plan.Project && p.Source != t.Source() {
		return nil
	}
	top := p.Doc.Outline.Above(1).In(p.Doc.Text)
	marked := strings.Contains(top, "REQUIRED SUB-SKILL") && strings.Contains(top, "superpowers:")
	if !marked && !strings.Contains(filepath.ToSlash(p.Path), "/superpowers/plans/") {
		return nil
	}
	p.Source = t.Source()
	if title := strings.TrimRight(strings.TrimSuffix(p.Title, "Implementation Plan"), " -–—:"); title != "" && strings.HasSuffix(p.Title, "Plan") {
		p.Title = title
	}
	if p.Measured.Status == status.NotStarted {
		p.Measured.Status = ""
	}
	if p.Declared.Status == status.NotStarted {
		p.Declared = plan.Signal{}
	}
	if p.Root != "" && beside.Exists(filepath.Join(p.Root, ".superpowers")) {
		readLedger(p, beside)
	}
	return reading{p.Doc}
}

// readLedger takes the finished tasks from the record of a run that is under way.
func readLedger(p *plan.Parsed, files plan.Files) {
	name := filepath.Base(p.Path)
	for _, folder := range [...]string{strings.TrimSuffix(name, ".md"), ""} {
		text, _ := files.Text(filepath.Join(p.Root, ".superpowers", "sdd", folder, "progress.md"))
		if !strings.HasSuffix(strings.TrimSpace(source.LineAt(text, 0).In(text)), "/"+name) {
			continue
		}
		finished := map[string]bool{}
		for _, entry := range ledgerEntry().FindAllStringSubmatch(text, -1) {
			finished[entry[1]] = true
		}
		for i, section := range p.Doc.Sections {
			if m := taskHeading().FindStringSubmatch(section.Title); m != nil && finished[m[1]] {
				p.Doc.Sections[i].Stated = status.Complete
			}
		}
		if p.Measured.Status == "" { // the ledger goes after the final review
			p.Measured = plan.Signal{Status: status.Partial, From: plan.FromLedger, At: p.TitleAt}
		}
		return
	}
}

type reading struct{ doc *plan.Document }

// Check implements [convention.Reading]. The skills extract a task by its number. A later part of
// the plan, such as a correction, may start counting again.
func (r reading) Check(report *check.Report) {
	headings, start := r.doc.Outline.Headings, 0
	for i, h := range headings {
		if h.Level <= 2 && !taskHeading().MatchString(h.Text.In(r.doc.Text)) {
			check.Labels(report, r.tasks(headings[start:i]))
			start = i
		}
	}
	check.Labels(report, r.tasks(headings[start:]))
}

func (r reading) tasks(headings []outline.Heading) cite.Labels {
	return cite.InHeadings(cite.Like(r.doc, cite.Task, cite.Defines), taskHeading(), headings)
}

// Labels implements [convention.Citer].
func (r reading) Labels(plan.Files) cite.Labels {
	return r.tasks(r.doc.Outline.Headings).Add(cite.InProse(cite.Like(r.doc, cite.Task, cite.Mentions), "Task", taskMention()))
}
