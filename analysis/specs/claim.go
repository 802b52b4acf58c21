package specs

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/cite"
	"planls/analysis/convention"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// A reading is one folder.
type reading struct {
	*plan.Parsed
	tool       *Tool
	folder     string
	archived   bool
	checklists []*plan.Document
	files      plan.Files // only for checks, which run as the plan is read
}

// Claim implements [convention.Convention].
func (t *Tool) Claim(p *plan.Parsed, beside plan.Files) convention.Reading {
	folder, archived := t.folderOf(p.Path)
	if !t.MayClaim(p.Path) || t.owns != nil && !t.owns(folder, beside) {
		return nil
	}
	r := &reading{Parsed: p, tool: t, folder: folder, archived: archived, files: beside}
	read.Adopt(p, t.Source())
	p.Attachments = t.markdownIn(folder, "", beside)
	for _, name := range t.defining {
		r.part(name)
	}
	p.Title = r.title()
	read.Introduction(p, filepath.Join(folder, t.introduction), beside)
	r.measure()
	if archived {
		p.Declared = plan.Signal{Status: status.Complete, From: plan.FromFolder, At: p.Range(p.Doc.Title)}
	}
	return r
}

func (r *reading) measure() {
	if r.tool.tracked != nil {
		r.checklists = r.tool.tracked(r)
	}
	if len(r.checklists) == 0 && r.Path == filepath.Join(r.folder, r.tool.leads[0]) {
		r.checklists = append(r.checklists, r.Doc)
	}
	var steps []plan.Step
	for _, doc := range r.checklists {
		r.tool.steps(doc)
		steps = append(steps, doc.Measured...)
	}
	if r.Progress = plan.Count(steps); len(steps) > 0 {
		r.Measured = plan.Signal{Status: r.Progress.Status(), From: plan.FromBoxes, At: steps[0].At()}
	}
}

// part parses a file of the folder, or returns nil.
func (r *reading) part(name string) *plan.Document {
	if path := filepath.Join(r.folder, name); path == r.Path || slices.Contains(r.Attachments, path) {
		return read.Stepless(read.Part(r.Parsed, path, r.files))
	}
	return nil
}

func (r *reading) title() string {
	for _, name := range r.tool.titled {
		doc := r.part(name)
		if doc == nil {
			continue
		}
		title, _, _ := strings.Cut(read.Title(doc), " [checkpoint:")
		for _, prefix := range r.tool.prefixes {
			if rest := title[min(len(title), len(prefix)):]; rest != "" && strings.EqualFold(title[:len(prefix)], prefix) && !placeholder().MatchString(rest) {
				return strings.TrimSpace(rest)
			}
		}
	}
	return source.Printable(r.Name)
}

// Labels implements [convention.Citer].
func (r *reading) Labels(beside plan.Files) cite.Labels {
	labels := r.labelsIn(r.All())
	if r.tool.outside != nil {
		labels = append(labels, r.tool.outside(r, beside)...)
	}
	return labels
}

func (r *reading) labelsIn(docs []*plan.Document) (labels cite.Labels) {
	for _, doc := range docs {
		if r.tool.labels != nil {
			labels = append(labels, r.tool.labels(doc)...)
		}
	}
	return labels
}

// Check implements [convention.Reading]. An archived plan is a record, and is left in peace.
func (r *reading) Check(report *check.Report) {
	switch checklist := r.tool.leads[0]; {
	case r.archived:
		return
	case len(r.checklists) == 0:
		report.For(check.MissingStateFile).Add(r.Doc.Title, "there is no %s yet, so progress cannot be measured", checklist)
	case r.Measured.From == "":
		report.For(check.MissingStateFile).Add(r.Doc.Title, "%s has no tasks yet, so progress cannot be measured", filepath.Base(r.checklists[0].Path))
	}
	check.Labels(report, r.labelsIn(r.Read()))
	if r.tool.check != nil {
		r.tool.check(r, report)
	}
}
