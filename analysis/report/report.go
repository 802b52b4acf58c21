// Package report writes the Markdown overview of many plans, in the form of plan-tracking's.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// A report sorts plans of every source into plan-tracking's states.
type report struct {
	strings.Builder
	now     time.Time
	total   int
	inState map[string][]*lineage.Node
}

// stateUnknown is for plans that say nothing of their progress, and may be long finished.
const stateUnknown = "unknown"

func newReport(plans []*lineage.Node, now time.Time) *report {
	r := &report{now: now, total: len(plans), inState: map[string][]*lineage.Node{}}
	byID := func(a, b *lineage.Node) int { return cmp.Compare(a.ID(), b.ID()) }
	for _, n := range slices.SortedStableFunc(slices.Values(plans), byID) {
		r.inState[stateOf(n)] = append(r.inState[stateOf(n)], n)
	}
	slices.SortStableFunc(r.inState[plan.StateDone], func(a, b *lineage.Node) int { return cmp.Compare(finishedOn(b), finishedOn(a)) })
	return r
}

func stateOf(n *lineage.Node) string {
	switch current := n.Status().Status; {
	case n.State != "":
		return n.State
	case current == status.Complete:
		return plan.StateDone
	case current == status.Superseded || n.Intent() == status.Abandoned:
		return plan.StateAbandoned
	case current.Rank() >= 0 || n.Intent().Starred():
		return plan.StateActive
	}
	return stateUnknown
}

// finishedOn is the day that a plan records, which may be "". A convention that records none
// leaves only the day of the last commit that built it, or of the last change.
func finishedOn(n *lineage.Node) string {
	if n.Ending != nil {
		return n.Ending.Day
	}
	if _, built := n.Evidence().Period(); n.Status().From == plan.FromRepository {
		return plan.LocalDay(built)
	}
	return plan.LocalDay(n.Modified())
}

func (r *report) writeHeading() {
	fmt.Fprintf(r, "## %s (%s)\n\n", heading, plan.LocalDay(r.now))
}

// Journal is the short form: the counts, the active plans and the last few completed.
func Journal(plans []*lineage.Node, now time.Time) string {
	const mostRecent = 5
	r := newReport(plans, now)
	r.writeHeading()
	var counts []string
	for _, state := range append(slices.Clone(plan.States), stateUnknown) {
		if count := len(r.inState[state]); count > 0 || state != stateUnknown {
			counts = append(counts, fmt.Sprint(count, " ", state))
		}
	}
	fmt.Fprintf(r, "**Overview:** %s — %s\n", check.Count(r.total, "total plan"), strings.Join(counts, ", "))
	done := r.inState[plan.StateDone]
	r.writeGroup("Active Plans", r.inState[plan.StateActive], nil)
	r.writeGroup("Recently Completed", done[:min(len(done), mostRecent)], nil)
	return r.String()
}

// Full lists every plan. It asks for the summary of each active one, since that takes the plan's text.
func Full(plans []*lineage.Node, now time.Time, summary func(*lineage.Node) string) string {
	r := newReport(plans, now)
	r.writeHeading()
	fmt.Fprintf(r, "| State | Plans |\n|---|---|\n| Total | %d |\n", r.total)
	groups := []struct {
		state, name string
		detail      func(*lineage.Node) string
	}{
		{plan.StateActive, "Active", summary}, {plan.StateDone, "Completed", nil},
		{plan.StateBlocked, "Blocked", whyEnded}, {plan.StateAbandoned, "Abandoned", whyEnded}, {stateUnknown, "Unknown", nil},
	}
	for _, group := range groups {
		if count := len(r.inState[group.state]); count > 0 || group.state != stateUnknown {
			fmt.Fprintf(r, "| %s | %d |\n", group.name, count)
		}
	}
	for _, group := range groups {
		r.writeGroup(group.name+" Plans", r.inState[group.state], group.detail)
	}
	return r.String()
}

// writeGroup lists plans, each with a line of detail if the function, which may be nil, gives one.
func (r *report) writeGroup(heading string, plans []*lineage.Node, detail func(*lineage.Node) string) {
	if len(plans) > 0 {
		fmt.Fprintf(r, "\n### %s\n\n", heading)
	}
	for _, n := range plans {
		r.WriteString("- " + source.CodeSpan(n.ID()))
		if title := shortTitle(n); title != "" {
			r.WriteString(" " + source.EscapeMarkdown(title))
		}
		if note := noteOn(n, r.now); note != "" {
			r.WriteString(" (" + note + ")")
		}
		r.WriteString("\n")
		if detail == nil {
			continue
		}
		if line := detail(n); line != "" {
			r.WriteString("  - " + source.EscapeMarkdown(line) + "\n")
		}
	}
}

// shortTitle leaves out a date that the id already shows.
func shortTitle(n *lineage.Node) string {
	if day, rest, found := strings.Cut(n.Title, " - "); found && plan.IsDayShaped(day) && strings.HasPrefix(n.Name, day) {
		return rest
	}
	return n.Title
}

func noteOn(n *lineage.Node, now time.Time) string {
	switch {
	case n.Ending != nil:
		var parts []string
		if n.Ending.By != "" {
			parts = append(parts, "by "+source.EscapeMarkdown(n.Ending.By))
		}
		if n.Ending.Day != "" {
			parts = append(parts, "on "+n.Ending.Day)
		}
		return strings.Join(parts, " ")
	case stateOf(n) == plan.StateDone && n.Status().From == plan.FromRepository:
		return "by the repository: " + n.Evidence().Sentence(now)
	case stateOf(n) == plan.StateDone:
		return "last changed " + finishedOn(n)
	case n.Progress.Total > 0:
		return strings.TrimSuffix(n.Progress.Fraction()+"; "+n.Verdict(), "; ")
	}
	return n.Verdict()
}

func whyEnded(n *lineage.Node) string {
	var parts []string
	if n.Ending != nil && n.Ending.Reason != "" {
		parts = append(parts, "Reason: "+n.Ending.Reason)
	}
	if by := n.SupersededBy(); by != "" {
		parts = append(parts, "Replaced by "+by)
	}
	return strings.Join(parts, " — ")
}

// heading opens a saved report, which is no plan even among the plans.
const heading = "Plan Status Report"

// IsSaved reports whether a text is a saved report, of ours or of the original script.
func IsSaved(text string) bool {
	const nearTheTop = 600 // bytes
	top := text[:min(len(text), nearTheTop)]
	return strings.Contains(top, "# "+heading+" (") || strings.Contains(top, "COMPREHENSIVE REPORT")
}
