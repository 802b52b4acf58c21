package check

import (
	"slices"
	"time"

	"planls/analysis/calendar"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/status"
)

const expiryNotice = 7 * 24 * time.Hour

// expiringPlan warns before an agent deletes a plan that the user cared about.
var expiringPlan = &Check{
	Code:     "expiring-plan",
	Severity: plan.Warning,
	Summary:  "Claude Code or Gemini CLI will delete a plan you cared about within 7 days.",
	Explanation: "That is one that is active, queued or someday, has tags, is pinned or superseded, or is the parent of " +
		"such a plan. Claude Code's period is `cleanupPeriodDays`.",
	Hint: "planls keep <id>, or planls keep --expiring",
	Corpus: func(n *lineage.Node, w World, r *Report) {
		when, keepAt, soon := ExpiresSoon(n, w)
		if !soon || !caredAbout(n) && !slices.ContainsFunc(n.Children(), caredAbout) {
			return
		}
		moment := "on " + calendar.LocalDay(when)
		if !when.After(w.Now()) {
			moment = "when it next starts"
		}
		r.AddAt(n.TitleAt, "%s will delete this plan %s", n.Source.Sweeper(), moment).
			Remedy = func() []edit.Fix { return []edit.Fix{n.Keep(keepAt)} }
	},
}

// ExpiresSoon is [World.Expiry] for a plan that goes within a week.
func ExpiresSoon(n *lineage.Node, w World) (when time.Time, keepAt string, soon bool) {
	when, keepAt, expires := w.Expiry(n)
	return when, keepAt, expires && when.Sub(w.Now()) <= expiryNotice
}

func caredAbout(n *lineage.Node) bool {
	return n.Intent().Starred() || n.Intent() == status.Someday || len(n.Stored.Tags) > 0 || n.Explicit()
}
