package briefing

import (
	"fmt"
	"strings"

	"planls/analysis/check"
	"planls/analysis/phased"
	"planls/analysis/plan"
)

// Withheld is the notice that stands in for a planning-with-files plan which its attestation
// does not cover. It is empty if the plan may be shown.
func Withheld(t *phased.Task, files plan.Files) string {
	const remedy = "Only its owner can release it, by reviewing it and running `planls attest`.\n"
	switch a := t.Attestation; {
	case a.Broken():
		if !files.Exists(a.Path) {
			a.Expected = "" // it leads out of the project, perhaps to a key that looks like a hash
		}
		return fmt.Sprintf("[planls] PLAN TAMPERED: %s has changed since it was attested, so it is withheld.\nexpected=%s\nactual=%s\n%s",
			defuse(t.Plan().Path), a.Claimed(), a.Actual, remedy)
	case isWithheld(t):
		return fmt.Sprintf("[planls] The mode of %s requires attested plan text, so it is withheld.\n%s", defuse(t.Plan().Path), remedy)
	}
	return ""
}

func isWithheld(t *phased.Task) bool {
	return t.Attestation.Broken() || t.Modes.Autonomous && t.Attestation.Missing()
}

// Headway is how far a plan had come when it was last shown.
type Headway struct{ Ticks, Phases int32 }

// HeadwayOf measures a plan.
func HeadwayOf(p *plan.Plan) Headway { return Headway{p.Progress.Complete, p.Phases.Complete} }

// Regression is the warning that a plan has fallen behind an earlier version. It is empty if it has not.
func Regression(before, now Headway) string {
	ticks, phases := max(0, before.Ticks-now.Ticks), max(0, before.Phases-now.Phases)
	if ticks+phases == 0 {
		return ""
	}
	return fmt.Sprintf("[planls] PLAN REGRESSED: it has lost %s and %s since it was last shown. Another session may have overwritten it.\n",
		check.Count(ticks, "ticked step"), check.Count(phases, "complete phase"))
}

// Reminder follows a change to the project, and names the files where its progress is kept.
func Reminder(paths ...string) string {
	return "[planls] A file has changed. What was done, and any step or phase that it finishes, belongs in " +
		defuse(strings.Join(paths, " and ")) + ".\n"
}

// Ambiguous stands in for the plan when several could be meant.
const Ambiguous = "[planls] Ambiguous plan: more than one could be active, so none is shown. The user can choose with PLAN_ID or PWF_PLAN_ROOT.\n"

// HeaderRestored explains why a plan that an agent has just written starts with more than it wrote.
const HeaderRestored = "[planls] That write dropped the plan's `" + plan.Block + ":` frontmatter, " +
	"which holds the user's settings. It has been put back.\n"

// HeaderChanged warns an agent that its host may now refuse an edit to the plan as stale.
func HeaderChanged(path string) string {
	return "[planls] The `" + plan.Block + ":` frontmatter of " + defuse(path) +
		" was updated after that write, so the file has changed and needs reading again before its next edit.\n"
}
