package progresslog

import (
	"path"
	"path/filepath"
	"slices"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/outline"
	"planls/analysis/plan"
)

const separatePlan = "plan.md"

var separatePlanFile = rule{Check: &check.Check{
	Code:        "separate-plan-file",
	Severity:    plan.Information,
	Summary:     "A `plan.md` lies beside a progress log and no goal links to it, or the log is not at the project's root.",
	Explanation: "Only the log at the root is restored after a compaction. A log below the root is a hint.",
	Hint:        "merge plan.md into the log, or link it from a 'Goal:' line",
}, Run: func(l *Log, r *check.Report) {
	p := l.plan
	folder := filepath.Dir(p.Path)
	if l.paneOnly || filepath.Base(p.Path) != logFile {
		return
	}
	if other := filepath.Join(folder, separatePlan); l.files.Exists(other) && !slices.ContainsFunc(l.Tasks, (*Task).linksToPlan) {
		r.AddAt(p.TitleAt, "%s lies beside this log and no goal links to it, so it is neither restored nor drawn", separatePlan).
			See(plan.Location{Path: other}, "the separate plan").
			Fix(l.linkToPlan()...)
	}
	if p.Root != "" && folder != p.Root {
		finding := r.AddAt(p.TitleAt, "this log is not at the project's root, so it is not restored after a compaction").As(plan.Hint)
		if !l.files.Exists(projectLog(p.Root)) {
			finding.Fix(edit.Offer("Move the log to the project's root", edit.Move{To: projectLog(p.Root)}))
		}
	}
}}

func (t *Task) linksToPlan() bool {
	return slices.ContainsFunc(t.outline.PathsIn(t.goalLine), func(p outline.Path) bool { return path.Clean(p.Target) == separatePlan })
}

func (l *Log) linkToPlan() []edit.Fix {
	for _, t := range slices.Backward(l.Tasks) {
		if t.Goal != "" {
			link := t.extendGoal("Design: [" + separatePlan + "](" + separatePlan + ")")
			return []edit.Fix{edit.Offer("Link "+separatePlan+" from the goal of '"+t.Title+"'", link)}
		}
	}
	return nil
}
