package read

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/header"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// doneNames are the file names by which any author may say that a plan is finished.
var doneNames = naming.Scheme{Suffixes: []string{"-DONE", ".done"}}

// readDeclared takes the first statement of the author's that has a plain meaning.
func readDeclared(p *plan.Parsed) {
	whole := p.TitleAt.Span()
	noteHalt(p, shelfOf(p))
	if _, ending := doneNames.SplitName(p.Path); strings.HasPrefix(ending, "-DONE") || strings.HasPrefix(ending, ".done") {
		declare(p, status.Complete, plan.FromSuffix, whole)
		return
	}
	for _, entry := range statusKeys(p) {
		if noteHalt(p, entry.Value); declare(p, status.Said(entry.Value), plan.FromFrontmatter, entry.Span) {
			return
		}
	}
	if value, ok := statusLine(p); ok {
		if noteHalt(p, value.In(p.Doc.Text)); declare(p, saidOfPlan(p.Doc, value), plan.FromStatusLine, value) {
			return
		}
	}
	if said, at := saidInHeadings(p.Doc); declare(p, said, plan.FromStatusLine, at) {
		return
	}
	if inDoneFolder(p) {
		declare(p, status.Complete, plan.FromFolder, whole)
	}
}

// saidOfPlan reads a status line. In a plan titled "Phase 2", "Phase 2 complete" speaks of all of it.
func saidOfPlan(doc *plan.Document, value source.Span) status.Status {
	var phase PhaseHeading
	if doc.Heading != nil {
		phase, _ = PhaseOf(doc.Outline, *doc.Heading)
	}
	said := saidOf(doc.Outline, phase, value)
	if said == status.Partial && namesEveryPhase(doc, value.In(doc.Text)) {
		return status.Complete
	}
	return said
}

var rangeFromTheFirst = source.Pattern(`^\W*([A-Za-z]+)s [01] ?(?:-|–|through) ?([0-9]+)\b`)

// namesEveryPhase reports whether a value is like "Tasks 1–8 complete" in a plan that ends with Task 8.
func namesEveryPhase(doc *plan.Document, value string) bool {
	match := rangeFromTheFirst().FindStringSubmatch(value)
	if match == nil || !status.OnlyCounts(value) || slices.ContainsFunc(doc.Boxes, plan.Step.IsOpen) {
		return false
	}
	for _, h := range slices.Backward(doc.Outline.Headings) {
		if last, ok := PhaseOf(doc.Outline, h); ok {
			return last.Number == match[2] && strings.EqualFold(last.Word, match[1])
		}
	}
	return false
}

// statusKeys finds a top-level "status" and "state", in any letter case, unless already read as stored.
func statusKeys(p *plan.Parsed) (found []header.Entry) {
	for _, key := range [...]string{"status", "state"} {
		for _, entry := range slices.Backward(p.Doc.Header.Entries) {
			if legacy := entry.Key == plan.KeyStatus && p.Agent && status.Status(entry.Value).Valid(); strings.EqualFold(entry.Key, key) && !legacy {
				found = append(found, entry)
				break
			}
		}
	}
	return found
}

// inDoneFolder looks at the file's own folder and the one above it, within its project.
func inDoneFolder(p *plan.Parsed) bool {
	folder := filepath.Dir(p.Path)
	for range 2 {
		if p.Agent || folder == p.Root {
			break
		}
		switch strings.ToLower(filepath.Base(folder)) {
		case "done", "complete", "completed":
			return true
		case "plans":
			return false
		}
		folder = filepath.Dir(folder)
	}
	return false
}

// shelfOf is the "abandoned" of a plan in plans/abandoned.
func shelfOf(p *plan.Parsed) string {
	if folder := filepath.Dir(p.Path); !p.Agent && folder != p.Root && filepath.Base(filepath.Dir(folder)) == "plans" {
		return filepath.Base(folder)
	}
	return ""
}

// noteHalt looks in a statement of status for word that the work has stopped, for now or for good.
func noteHalt(p *plan.Parsed, said string) {
	if status.Halted(said) {
		if p.Halted = true; status.Dropped(said) {
			p.Implied = status.Abandoned
		}
	}
}

// declare takes a status that the author states. "Superseded" is never derived, so it becomes
// a claim for the user to adopt.
func declare(p *plan.Parsed, said status.Status, from string, at source.Span) bool {
	if said == status.Superseded && len(p.Labelled(plan.Replacement)) == 0 {
		claimSuperseded(p, source.At(at.End))
	}
	if said.Rank() >= 0 {
		p.Declared = plan.Signal{Status: said, From: from, At: p.Range(at)}
	}
	return said.Rank() >= 0
}
