package gsd

import (
	"path/filepath"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

var (
	phaseNumber = source.Pattern(`^\d+(?:\.\d+)*[A-Za-z]?`)
	// A phase's heading, or its line in the checklist.
	phaseLine = source.Pattern(`(?m)^(?:#{2,4} |\s*- \[([ xX])\] )\**Phase (\d+(?:\.\d+)*[A-Za-z]?): *([^\r\n]*)`)
	dependsOn = source.Pattern(`^[^#]*?\*\*Depends on\W+Phase (\d+(?:\.\d+)*)\b`)
)

// A roadmapEntry is what the roadmap says of a phase.
type roadmapEntry struct {
	title      string
	path, text string
	mark       source.Span // between the brackets of its box; empty if it has none
	dependsOn  []plan.Ref
}

func (e roadmapEntry) locate(s source.Span) plan.Location {
	return plan.Location{Path: e.path, Range: source.NewLines(e.text).Range(s)}
}

// sidecar is the path of ROADMAP.md or REQUIREMENTS.md. A shipped milestone has its own copies.
func (ph *phase) sidecar(name string) (path string, shipped bool) {
	if milestone, ok := strings.CutSuffix(filepath.Dir(ph.folder), "-phases"); ok {
		return milestone + "-" + name, true
	}
	return filepath.Join(planningOf(ph.folder), name), false
}

func (ph *phase) findInRoadmap(files plan.Files) (e roadmapEntry) {
	number := phaseNumber().FindString(filepath.Base(ph.folder))
	if ph.quick || number == "" {
		return e
	}
	path, shipped := ph.sidecar("ROADMAP.md")
	e.path = path
	e.text, _ = files.Text(path)
	e.text = source.WithoutLoneCR(e.text)
	for _, m := range phaseLine().FindAllStringSubmatchIndex(e.text, -1) {
		switch {
		case bare(e.text[m[4]:m[5]]) != bare(number):
		case m[2] < 0 && e.title == "":
			e.title = strings.Clone(source.Clip(strings.Trim(e.text[m[6]:m[7]], "* "), 500))
			if on := dependsOn().FindStringSubmatchIndex(e.text[m[1]:]); on != nil {
				at := source.Span{Start: m[1] + on[2], End: m[1] + on[3]}
				e.dependsOn = []plan.Ref{ph.refTo(at.In(e.text), e.locate(at), files)}
			}
		case m[2] >= 0 && e.mark.Empty() && !shipped:
			e.mark = source.Span{Start: m[2], End: m[3]}
		}
	}
	return e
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
	e := ph.roadmap
	report := func(message, title, mark string) {
		r.For(check.StateDisagrees).AddAt(ph.TitleAt, "%s", message).See(e.locate(e.mark), "the roadmap's box").
			Fix(edit.Offer(title, edit.Replace{Path: e.path, Span: e.mark, Text: mark}))
	}
	switch ticked := strings.EqualFold(e.mark.In(e.text), "x"); {
	case ticked && ph.Progress.Complete < ph.Progress.Total:
		report("the roadmap ticks this phase, but only "+ph.Progress.Fraction()+" plans have a summary", "Untick the phase in ROADMAP.md", " ")
	case !ticked && !e.mark.Empty() && ph.Measured.Status == status.Complete && ph.verified == "passed":
		report("this phase passed its verification, but the roadmap does not tick it", "Tick the phase in ROADMAP.md", "x")
	}
}
