package read

import (
	"path/filepath"

	"planls/analysis/plan"
	"planls/analysis/source"
)

// readTaskFile ties Antigravity's files together: the plan holds the design, and task.md
// beside it holds the steps.
func readTaskFile(p *plan.Plan, beside plan.Files) {
	folder, name := filepath.Split(p.Path)
	switch {
	case plan.NamedLikeACompanion(name):
		if owner := folder + "implementation_plan" + ".md"; beside.Exists(owner) {
			p.CompanionOf = owner
		}
	case name == "implementation_plan"+".md":
		text, ok := beside.Text(folder + "task.md")
		if !ok {
			return
		}
		p.Companions = append(p.Companions, folder+"task.md")
		if tasks, err := parse(text); err == nil && p.Measured.Status == "" {
			if p.Progress = plan.Count(Steps(tasks.Outline, source.Span{End: len(text)})); p.Progress.Total > 0 {
				p.Measured = plan.Signal{Status: p.Progress.Status(), From: plan.FromTaskFile, At: p.TitleAt}
			}
		}
	}
}
