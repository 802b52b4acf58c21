package progresslog

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// phasedPlan is the plan of planning-with-files, which calls its own log progress.md too.
const phasedPlan = "task_plan.md"

// Prevails reports whether a progress.md beside a task_plan.md is a progress log rather than
// that plan's companion: it is written as one, and holds no entry of planning-with-files.
func Prevails(p *plan.Plan) bool { return !hasSessionEntries(p.Doc.Outline) && HasSignature(p) }

func hasSessionEntries(o *outline.Outline) bool {
	if _, ok := o.Named("5-Question Reboot Check"); ok {
		return true
	}
	isSession := func(h outline.Heading) bool { return h.Level == 2 && strings.HasPrefix(o.In(h.Text), "Session:") }
	isEntry := func(line outline.Line) bool {
		label, _ := o.Label(line.Span)
		return label.Is("Status", "Phase")
	}
	return slices.ContainsFunc(o.Headings, isSession) && slices.ContainsFunc(o.Lines, isEntry)
}

// reportCollision reports a progress.md that both conventions write to, whichever claimed it.
func reportCollision(p *plan.Plan, r *check.Report) {
	if filepath.Base(p.Path) != logFile {
		return
	}
	other := filepath.Join(filepath.Dir(p.Path), phasedPlan)
	l := Of(p)
	if l != nil && l.files.Exists(other) || p.CompanionOf == other && HasSignature(p) {
		finding := r.For(check.ProgressFileCollision).
			AddAt(p.TitleAt, "this file holds progress-log tasks, but the %s beside it keeps its log here too", phasedPlan).
			See(other, source.Range{}, "the planning-with-files plan")
		if l != nil && filepath.Dir(p.Path) == p.Root {
			finding.Fix(movePhasedPlan(p.Root, l.files)...)
		}
	}
}

// movePhasedPlan offers the other plan a folder to itself, unless it has an attestation, a mode
// or a ledger, which would stay behind.
func movePhasedPlan(root string, files plan.Files) []edit.Fix {
	folder := filepath.Join(".planning", filepath.Base(root))
	fix := edit.Offer("Move " + phasedPlan + " into " + filepath.ToSlash(folder))
	for _, name := range files.Names(root) {
		switch {
		case name == phasedPlan || name == "findings.md":
			move := edit.Move{To: filepath.Join(root, folder, name)}
			fix.Edits = append(fix.Edits, edit.On{Path: filepath.Join(root, name), Edits: []edit.Edit{move}})
		case name == ".plan-attestation" || name == ".mode" || strings.HasPrefix(name, "ledger-"):
			return nil
		}
	}
	return []edit.Fix{fix}
}
