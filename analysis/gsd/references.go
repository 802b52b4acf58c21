package gsd

import (
	"path/filepath"
	"strings"

	"planls/analysis/check"
	"planls/analysis/cite"
	"planls/analysis/edit"
	"planls/analysis/header"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// A phase refers to its entry in the roadmap, to requirements, and from one PLAN to another.

var (
	phaseNumber = source.Pattern(`^\d+(?:\.\d+)*[A-Za-z]?`)
	// A phase's heading, or its line in the checklist.
	phaseLine = source.Pattern(`(?m)^(?:#{2,4} |\s*- \[([ xX])\] )\**Phase (\d+(?:\.\d+)*[A-Za-z]?): *([^\r\n]*)`)
	dependsOn = source.Pattern(`^[^#]*?\*\*Depends on\W+Phase (\d+(?:\.\d+)*)\b`)

	requirementItem = source.Pattern(`^(?:\[.\] )?\*\*([A-Z][A-Z0-9]*-\d+[a-z]?)\b`)
	requirementID   = source.Pattern(`\b([A-Z][A-Z0-9]*-\d+[a-z]?)\b`)
)

// sidecar is the path of ROADMAP.md or REQUIREMENTS.md. A shipped milestone has its own copies.
func (ph *phase) sidecar(name string) (path string, shipped bool) {
	if milestone, ok := strings.CutSuffix(filepath.Dir(ph.folder), "-phases"); ok {
		return milestone + "-" + name, true
	}
	return filepath.Join(planningOf(ph.folder), name), false
}

// readRoadmap finds the phase's box and the phase that it depends on, and returns its title.
func (ph *phase) readRoadmap(files plan.Files) (title string) {
	number := phaseNumber().FindString(filepath.Base(ph.folder))
	if ph.quick || number == "" {
		return ""
	}
	path, shipped := ph.sidecar("ROADMAP.md")
	text, _ := files.Text(path)
	text = source.WithoutLoneCR(text)
	roadmap := plan.Document{Path: path, Lines: source.NewLines(text)}
	for _, m := range phaseLine().FindAllStringSubmatchIndex(text, -1) {
		switch {
		case bare(text[m[4]:m[5]]) != bare(number):
		case m[2] < 0 && title == "":
			title = strings.Clone(source.Clip(strings.Trim(text[m[6]:m[7]], "* "), 500))
			if on := dependsOn().FindStringSubmatchIndex(text[m[1]:]); on != nil {
				at := source.Span{Start: m[1] + on[2], End: m[1] + on[3]}
				ph.Refs = append(ph.Refs, ph.refTo(at.In(text), roadmap.Locate(at), files))
			}
		case m[2] >= 0 && ph.box.Path == "" && !shipped:
			ph.box, ph.ticked = roadmap.Locate(source.Span{Start: m[2], End: m[3]}), text[m[2]] != ' '
		}
	}
	return title
}

// refTo names the phase of a number. An inserted one, such as 2.1, goes by its folder's name.
func (ph *phase) refTo(number string, at plan.Location, files plan.Files) plan.Ref {
	if strings.Contains(number, ".") {
		for _, name := range files.Names(filepath.Dir(ph.folder)) {
			if bare(phaseNumber().FindString(name)) == bare(number) {
				return plan.Ref{Target: name, At: at, Role: plan.Required}
			}
		}
	}
	return plan.Ref{Target: "plan " + number, At: at, Role: plan.Required, Numbered: true}
}

// bare writes 02.1 as 2.1.
func bare(number string) string { return strings.ToLower(strings.TrimLeft(number, "0")) }

// checkRoadmap leaves alone a phase that is executed but not verified, for which either mark is usual.
func (ph *phase) checkRoadmap(r *check.Report) {
	report := func(message, title, mark string) {
		r.For(check.StateDisagrees).AddAt(ph.TitleAt, "%s", message).See(ph.box, "the roadmap's box").
			Fix(edit.Offer(title, edit.Replace{Path: ph.box.Path, Span: ph.box.Span(), Text: mark}))
	}
	switch {
	case ph.ticked && ph.Progress.Complete < ph.Progress.Total:
		report("the roadmap ticks this phase, but only "+ph.Progress.Fraction()+" plans have a summary", "Untick the phase in ROADMAP.md", " ")
	case !ph.ticked && ph.box.Path != "" && ph.Measured.Status == status.Complete && ph.verified == "passed":
		report("this phase passed its verification, but the roadmap does not tick it", "Tick the phase in ROADMAP.md", "x")
	}
}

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
		for _, item := range header.Under(doc.Header.Entries, "depends_on") {
			add(cite.Label{Role: cite.Cites, Doc: doc, Span: item.Span}, item.Value)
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
		labels = append(labels, cite.InProse(cite.Like(read.Stepless(doc), cite.Requirement, cite.Defines), "**", requirementItem())...)
	}
	for _, doc := range ph.All() { // whose text is mostly in tags, which hide it from the outline
		labels = append(labels, cite.Find(cite.Like(doc, cite.Requirement, cite.Mentions), requirementID(), source.Span{End: len(doc.Text)})...)
	}
	return labels
}
