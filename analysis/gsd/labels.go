package gsd

import (
	"path/filepath"

	"planls/analysis/check"
	"planls/analysis/cite"
	"planls/analysis/header"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
)

var (
	requirementItem = source.Pattern(`^(?:\[.\] )?\*\*([A-Z][A-Z0-9]*-\d+[a-z]?)\b`)
	requirementID   = source.Pattern(`\b([A-Z][A-Z0-9]*-\d+[a-z]?)\b`)
)

// Check implements [convention.Reading].
func (ph *phase) Check(r *check.Report) {
	if len(ph.plans) == 0 && !ph.quick {
		r.For(check.MissingStateFile).AddAt(ph.TitleAt, "this phase has no PLAN file yet")
	}
	for _, doc := range ph.plans {
		if doc.Path != ph.Path { // whose header every plan has checked
			check.StateFile(r, ph.Plan, doc)
		}
	}
	check.Labels(r, ph.dependencies())
	ph.checkRoadmap(r)
}

// dependencies labels each PLAN by its number within the phase, and those in depends_on. One on a
// plan of another phase gets no label.
func (ph *phase) dependencies() (labels cite.Labels) {
	own := bare(phaseNumber().FindString(filepath.Base(ph.folder)))
	add := func(l cite.Label, written string) {
		if m := planNumber().FindStringSubmatch(written); m != nil && (m[1] == "" || bare(m[1]) == own) {
			l.ID = cite.ID{Kind: "PLAN", Name: bare(m[2])}
			labels = append(labels, l)
		}
	}
	for _, doc := range ph.plans {
		defined := cite.Label{Doc: doc, Span: doc.Title}
		if len(doc.Measured) > 0 {
			defined.Span = doc.Measured[0].Line
		}
		add(defined, filepath.Base(doc.Path))
		if list := header.Find(doc.Header.Entries, "depends_on"); list != nil {
			for _, item := range list.Children {
				add(cite.Label{Role: cite.Cites, Doc: doc, Span: item.Span}, item.Value)
			}
		}
	}
	return labels
}

// Labels implements [convention.Citer].
func (ph *phase) Labels(beside plan.Files) cite.Labels {
	labels := ph.dependencies()
	path, _ := ph.sidecar("REQUIREMENTS.md")
	text, _ := beside.Text(path)
	if doc, err := read.Document(path, text); err == nil {
		labels = append(labels, cite.InProse(cite.Label{ID: cite.ID{Kind: cite.Requirement}, Doc: read.Stepless(doc)}, "**", requirementItem())...)
	}
	for _, doc := range ph.All() { // whose text is mostly in tags, which hide it from the outline
		like := cite.Label{ID: cite.ID{Kind: cite.Requirement}, Role: cite.Mentions, Doc: doc}
		labels = append(labels, cite.Find(like, requirementID(), source.Span{End: len(doc.Text)})...)
	}
	return labels
}
