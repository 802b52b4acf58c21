package briefing

import (
	"fmt"
	"strings"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// This file holds what an agent is told after it has written a file.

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

// Findings tells an agent of the warnings and errors in a plan that it has just written, each
// with the advice for it. It is empty if there are none. Messages quote the plan, so they are framed.
func Findings(path string, findings []check.Finding, advice func(check.Finding) string, limit int) string {
	const mostShown = 20
	var lines strings.Builder
	count := 0
	for _, f := range findings {
		if f.Severity < plan.Warning || f.At.Path != path {
			continue
		}
		if count++; count <= mostShown {
			fmt.Fprintf(&lines, "line %d: %s %s: %s. %s\n", f.At.Start.Line+1, f.Severity, f.Code, f.Message, advice(f))
		}
	}
	if count == 0 {
		return ""
	}
	preface := fmt.Sprintf("[planls] %s has %s.", Defuse(path), source.Count(count, "problem"))
	if count > mostShown {
		preface += fmt.Sprintf(" These are the first %d; `planls check` lists them all.", mostShown)
	}
	return Compose(preface, limit, Excerpt{Text: lines.String()})
}

// An EarlierPlan is one that a new plan resembles.
type EarlierPlan struct {
	*lineage.Node
	Files []string // those that both name
}

// Earlier tells an agent of the plans that its new one resembles. It is empty if there are none.
func Earlier(plans []EarlierPlan, limit int) string {
	const mostFiles, longestTitle = 3, 100
	if len(plans) == 0 {
		return ""
	}
	var lines strings.Builder
	for _, p := range plans {
		fmt.Fprintf(&lines, "%s (%s): %s", Shorten(p.Label(), longestTitle), statusWord(p.Node), Defuse(p.Path))
		if len(p.Files) > 0 {
			lines.WriteString("; also names " + strings.Join(p.Files[:min(len(p.Files), mostFiles)], ", "))
		}
		lines.WriteString("\n")
	}
	const preface = "[planls] EARLIER PLANS on the same files or subject. `planls context PATH` gives one's goal and open steps."
	return Compose(preface, limit, Excerpt{Text: lines.String()})
}
