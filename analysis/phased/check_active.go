package phased

import (
	"planls/analysis/check"
	"planls/analysis/plan"
	"planls/analysis/status"
)

var activePlanStale = rule{Check: &check.Check{
	Code:     "active-plan-stale",
	Severity: plan.Warning,
	Summary:  "`.planning/.active_plan` names no plan.",
	Explanation: "The scripts silently take the newest plan, which is where this is reported. An unfinished " +
		"`task_plan.md` in the root gets a hint when a named plan hides it.",
	Hint: "planls use ID",
}, Run: func(t *Task, r *check.Report) {
	switch {
	case t.stalePointer != "":
		finding := r.AddAt(t.plan.TitleAt, ".planning/.active_plan names '%s', which is not a plan", t.stalePointer)
		if t.Folder.CanBeChosen() {
			finding.Fix(Use(t.Folder))
		}
		finding.Fix(ClearPointer(t.Folder.Root()))
	case t.hiddenBy != "" && t.plan.Status().Status != status.Complete:
		r.AddAt(t.plan.TitleAt, "this plan is never the active one, because the named plan '%s' comes first", t.hiddenBy).As(plan.Hint)
	}
}}

// compareWithActive finds what [activePlanStale] reports.
func (t *Task) compareWithActive(files plan.Files) {
	stale := StalePointer(t.Folder.Root(), files)
	if stale == "" && !t.Folder.isRoot() {
		return
	}
	if active := activeByFiles(t.Folder.Root(), files); active == t.Folder {
		t.stalePointer = stale
	} else if t.Folder.isRoot() {
		t.hiddenBy = active.ID()
	}
}
