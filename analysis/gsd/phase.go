package gsd

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/convention"
	"planls/analysis/header"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

var (
	objective  = source.Pattern(`<objective>\s*([^\r\n<]+)`)
	planNumber = source.Pattern(`^(?:PLAN-)?(?:(\d+(?:\.\d+)?[A-Za-z]?)-)?(\d+[A-Za-z]?)(?:$|[-.])`)
)

// A phase is one folder.
type phase struct {
	*plan.Parsed
	folder   string
	quick    bool
	plans    []*plan.Document
	verified string        // the verification's status
	box      plan.Location // between the brackets of its box in the roadmap, if it has one
	ticked   bool
}

// Claim implements [convention.Convention].
func (t tool) Claim(p *plan.Parsed, beside plan.Files) convention.Reading {
	folder := folderOf(p.Path)
	paths := filesOf(folder, beside)
	if len(paths) == 0 {
		return nil
	}
	ph := &phase{Parsed: p, folder: folder, quick: filepath.Base(filepath.Dir(folder)) == "quick"}
	read.Adopt(p, t.Source())
	forgetOwnHeader(p)
	p.Attachments = paths
	for _, path := range paths {
		if strings.HasSuffix(path, "VERIFICATION.md") {
			ph.verified = statusIn(path, beside)
		} else if isPlan(path) {
			ph.readPlan(path, beside)
		}
	}
	ph.measure()
	p.Title = source.Printable(cmp.Or(ph.readRoadmap(beside), p.Name))
	return ph
}

// forgetOwnHeader drops what the leading file says of itself, since one PLAN's status, tags and
// "plan: 01" are not the phase's.
func forgetOwnHeader(p *plan.Parsed) {
	if p.Stored.Field(plan.KeyTags).Foreign {
		p.Stored.Tags = nil
	}
	p.Stored.Fields = slices.DeleteFunc(p.Stored.Fields, func(f plan.Field) bool { return f.Foreign })
	p.Refs = slices.DeleteFunc(p.Refs, func(ref plan.Ref) bool { return ref.Role != plan.Mentioned })
}

// statusIn reads the status in a file's header.
func statusIn(path string, files plan.Files) string {
	text, _ := files.Text(path)
	return strings.ToLower(header.Parse(text).Text("status"))
}

// readPlan makes a step of a PLAN file, unless it is superseded or unreadable.
func (ph *phase) readPlan(path string, files plan.Files) {
	doc := read.Stepless(read.Part(ph.Parsed, path, files))
	if doc == nil {
		return
	}
	if ph.plans = append(ph.plans, doc); strings.EqualFold(doc.Header.Text("status"), "superseded") {
		return
	}
	name := strings.TrimSuffix(strings.TrimSuffix(filepath.Base(doc.Path), ".md"), "-PLAN")
	step := plan.Step{Doc: doc, Text: name, Status: status.NotStarted, Line: doc.Title}
	if m := objective().FindStringSubmatchIndex(doc.Text); m != nil {
		step.Line = source.Span{Start: m[2], End: m[3]}.Trim(doc.Text)
		step.Text = name + ": " + step.Line.In(doc.Text)
	}
	if i := slices.IndexFunc(ph.Attachments, func(path string) bool { return ph.summarises(path, doc.Path) }); i >= 0 {
		if step.Status = status.Complete; statusIn(ph.Attachments[i], files) == "halted" {
			step.Status = status.Partial
		}
	}
	doc.Measured = []plan.Step{step}
	doc.Sections = []plan.Section{{Title: name, Named: true, Heading: step.Line, Span: source.Span{End: len(doc.Text)}, Steps: doc.Measured}}
	ph.Progress.Add(step.Status)
}

// summarises reports whether a file is a PLAN's summary. 68-01-slug-PLAN.md also pairs with
// 68-01-SUMMARY.md, and a quick job's only PLAN with any summary.
func (ph *phase) summarises(path, planPath string) bool {
	name, planned := filepath.Base(path), filepath.Base(planPath)
	m := planNumber().FindStringSubmatch(planned)
	return name == strings.Replace(planned, "PLAN", "SUMMARY", 1) || m != nil && name == m[0]+"SUMMARY.md" ||
		ph.quick && isSummary(name) && !slices.ContainsFunc(ph.Attachments[1:], isPlan) // the PLAN files come first
}

func isSummary(path string) bool { return strings.HasSuffix(path, "SUMMARY.md") }

// measure lets the verification hold back a phase whose plans are all done.
func (ph *phase) measure() {
	ph.Measured = plan.Signal{Status: cmp.Or(ph.Progress.Status(), status.NotStarted), From: plan.FromSummaries, At: ph.TitleAt}
	switch {
	case ph.Progress.Total == 0 && ph.quick && slices.ContainsFunc(ph.Attachments, isSummary):
		ph.Measured.Status = status.Complete
	case ph.Measured.Status == status.Complete && (ph.verified == "human_needed" || ph.verified == "gaps_found"):
		ph.Measured.Status, ph.Measured.From = status.Partial, plan.FromVerification
	}
}
