package briefing

import (
	"strings"

	"planls/analysis/plan"
)

// Reminder follows a change to the project, and names the files where its progress is kept.
func Reminder(paths ...string) string {
	return "[planls] A file has changed. What was done, and any step or phase that it finishes, belongs in " +
		Defuse(strings.Join(paths, " and ")) + ".\n"
}

// HeaderRestored explains why a plan that an agent has just written starts with more than it wrote.
const HeaderRestored = "[planls] That write dropped the plan's `" + plan.Block + ":` frontmatter, " +
	"which holds the user's settings. It has been put back.\n"

// HeaderChanged warns an agent that its host may now refuse an edit to the plan as stale.
func HeaderChanged(path string) string {
	return "[planls] The `" + plan.Block + ":` frontmatter of " + Defuse(path) +
		" was updated after that write, so the file has changed and needs reading again before its next edit.\n"
}
