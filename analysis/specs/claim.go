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
	tool     *Tool
	folder   string
	archived bool
	files    plan.Files // only for checks, which run as the plan is read
}

// Claim implements [convention.Convention].
func (t *Tool) Claim(p *plan.Parsed, beside plan.Files) convention.Reading {
	folder, archived := t.folderOf(p.Path)
	if !t.MayClaim(p.Path) || t.owns != nil && !t.owns(folder, beside) {
		return nil
	}
	r := &reading{p, t, folder, archived, beside}
	read.Adopt(p, t.source)
	p.Attachments = t.markdownIn(folder, "", beside)
	for _, name := range t.defining {
		r.part(name)
	}
	r.readTitle()
	if doc := p.Doc; r.isChecklist(doc) {
		if t.steps(doc); len(doc.Measured) > 0 {
			p.Measure(plan.FromBoxes, doc.Measured, doc.Measured[0].Line)
		}
	}
	if archived {
		p.Declared = plan.Signal{Status: status.Complete, From: plan.FromFolder, At: p.Range(p.Doc.Title)}
	}
	return r
}

func (r *reading) isChecklist(doc *plan.Document) bool {
	return doc == r.Doc && filepath.Base(doc.Path) == r.tool.leads[0]
}

// part parses a file of the folder, or returns nil.
func (r *reading) part(name string) *plan.Document {
	switch path := filepath.Join(r.folder, name); {
	case path == r.Path:
		return r.Doc
	case slices.Contains(r.Attachments, path):
		return read.Stepless(read.Part(r.Parsed, path, r.files))
	}
	return nil
}

func (r *reading) readTitle() {
	r.Title = source.Printable(r.Name)
	defer func() { r.Topics = plan.TopicsOf(r.Plan) }()
	for _, name := range r.tool.titled {
		doc := r.part(name)
		if doc == nil {
			continue
		}
		for _, prefix := range r.tool.prefixes {
			if rest, ok := strings.CutPrefix(read.Title(doc), prefix); ok && rest != "" && !placeholder().MatchString(rest) {
				r.Title = strings.TrimSpace(rest)
				return
			}
		}
	}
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
			labels = append(labels, r.tool.labels(doc, r.isChecklist(doc))...)
		}
	}
	return labels
}

// Check implements [convention.Reading]. An archived plan is a record, and is left in peace.
func (r *reading) Check(report *check.Report) {
	switch checklist := r.tool.leads[0]; {
	case r.archived:
		return
	case !r.isChecklist(r.Doc):
		report.For(check.MissingStateFile).Add(r.Doc.Title, "there is no %s yet, so progress cannot be measured", checklist)
	case len(r.Doc.Boxes) == 0:
		report.For(check.MissingStateFile).Add(r.Doc.Title, "%s has no tasks yet, so progress cannot be measured", checklist)
	}
	check.Labels(report, r.labelsIn(r.Read()))
	if r.tool.check != nil {
		r.tool.check(r, report)
	}
}
