package tracking

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/calendar"
	"planls/analysis/convention"
	"planls/analysis/naming"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/report"
)

const plansFolder = "agent-notes/planner/plans"

func inPlansFolder(path string) bool {
	folder, _ := filepath.Split(path)
	return strings.HasSuffix(filepath.ToSlash(folder), "/"+plansFolder+"/")
}

// MayClaim implements [convention.Convention].
func (Convention) MayClaim(path string) bool {
	return datePrefix(filepath.Base(path)) != "" || inPlansFolder(path)
}

// Claim implements [convention.Convention].
func (Convention) Claim(p *plan.Parsed, _ plan.Files) convention.Reading {
	if p.Agent || !isTracked(p) {
		return nil
	}
	rec := readRecord(p)
	rec.fill()
	return rec
}

// isTracked asks more than a date of a plan outside the convention's folders, since blog posts
// and other tools' plans are named that way too.
func isTracked(p *plan.Parsed) bool {
	o := p.Doc.Outline
	if name := filepath.Base(p.Path); p.Source == Source || inPlansFolder(p.Path) {
		return name != "progress.md" && name != "task_plan.md" && !naming.IsIndexFile(name) && !report.IsSaved(o.Text)
	}
	name := splitName(p.Path)
	return name.state != active && datePrefix(name.stem) != "" ||
		slices.ContainsFunc(o.Headings, func(h outline.Heading) bool { return h.Level == 2 && isExactBlockHeading(o.In(h.Text)) })
}

func isExactBlockHeading(text string) bool {
	if _, day, found := strings.Cut(text, partial.heading+" ("); found {
		day, closed := strings.CutSuffix(day, ")")
		return closed && calendar.IsDayShaped(day)
	}
	return slices.ContainsFunc([]*state{done, blocked, abandoned, active}, func(s *state) bool { return strings.HasSuffix(text, s.heading) })
}
