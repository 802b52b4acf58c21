package plan

import (
	"path/filepath"

	"planls/analysis/source"
)

// readTaskFile ties Antigravity's files together: the plan holds the design, and task.md
// beside it holds the steps.
func (p *Plan) readTaskFile(beside Files) {
	folder, name := filepath.Split(p.Path)
	switch {
	case NamedLikeACompanion(name):
		if owner := folder + antigravityPlan + ".md"; beside.Exists(owner) {
			p.CompanionOf = owner
		}
	case name == antigravityPlan+".md":
		text, ok := beside.Text(folder + antigravityTasks)
		if !ok {
			return
		}
		p.Companions = append(p.Companions, folder+antigravityTasks)
		if tasks, err := parse(text); err == nil && p.Measured.Status == "" {
			if p.Progress = Count(Steps(tasks.Outline, source.Span{End: len(text)})); p.Progress.Total > 0 {
				p.Measured = Signal{Status: p.Progress.Status(), From: FromTaskFile, At: p.TitleAt}
			}
		}
	}
}

// NamedLikeACompanion reports whether a file has the name of one that Antigravity keeps beside its plan.
func NamedLikeACompanion(path string) bool {
	base := filepath.Base(path)
	return base == antigravityTasks || base == "walkthrough.md"
}
