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
	case t.standing.stalePointer != "":
		finding := r.AddAt(t.plan.TitleAt, ".planning/.active_plan names '%s', which is not a plan", t.standing.stalePointer)
		if t.Folder.CanBeChosen() {
			finding.Fix(Use(t.Folder))
		}
		finding.Fix(ClearPointer(t.Folder.Root()))
	case t.standing.hiddenBy != "" && t.plan.Status().Status != status.Complete:
		r.AddAt(t.plan.TitleAt, "this plan is never the active one, because the named plan '%s' comes first", t.standing.hiddenBy).As(plan.Hint)
	}
}}

// A standing is what is amiss between a plan and the others of its root.
type standing struct {
	stalePointer string // the id that was passed over in favour of this plan
	hiddenBy     string // for a root plan, the named plan that is active instead
}

func readStanding(folder Folder, files plan.Files) (s standing) {
	stale := StalePointer(folder.Root(), files)
	if stale == "" && !folder.isRoot() {
		return s
	}
	if active := activeByFiles(folder.Root(), files); active == folder {
		s.stalePointer = stale
	} else if folder.isRoot() {
		s.hiddenBy = active.ID()
	}
	return s
}
