// Package report writes the Markdown overview of many plans, in the form of plan-tracking's.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"planls/analysis/calendar"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// A report sorts plans of every source into plan-tracking's states.
type report struct {
	strings.Builder
	total   int
	inState map[string][]*lineage.Node
}

// stateUnknown is for plans that say nothing of their progress, and may be long finished.
const stateUnknown = "unknown"

// newReport sorts the plans, and writes the heading.
func newReport(plans []*lineage.Node, now time.Time) *report {
	r := &report{total: len(plans), inState: map[string][]*lineage.Node{}}
	byID := func(a, b *lineage.Node) int { return cmp.Compare(a.ID(), b.ID()) }
	for _, n := range slices.SortedStableFunc(slices.Values(plans), byID) {
		r.inState[stateOf(n)] = append(r.inState[stateOf(n)], n)
	}
	slices.SortStableFunc(r.inState[plan.StateDone], func(a, b *lineage.Node) int { return cmp.Compare(finishedOn(b), finishedOn(a)) })
	fmt.Fprintf(r, "## %s (%s)\n\n", heading, calendar.LocalDay(now))
	return r
}

func stateOf(n *lineage.Node) string {
	switch current := n.Status().Status; {
	case n.State != "" && n.State != plan.StateActive:
		return n.State
	case n.State == plan.StateActive && current != status.Superseded && n.Intent() != status.Abandoned:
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
		return calendar.LocalDay(built)
	}
	return calendar.LocalDay(n.Modified())
}

// writeUnknown keeps "0 done" from being read as "nothing is finished".
func (r *report) writeUnknown() {
	if count := len(r.inState[stateUnknown]); count > 0 {
		fmt.Fprintf(r, "\nThe states are known for %d of %s. Any of the rest may be finished or still open.\n", r.total-count, source.Count(r.total, "plan"))
	}
}

// Journal is the short form: the counts, the active plans and the last few completed.
func Journal(plans []*lineage.Node, now time.Time) string {
	const mostRecent = 5
	r := newReport(plans, now)
	var counts []string
	for _, state := range append(slices.Clone(plan.States), stateUnknown) {
		if count := len(r.inState[state]); count > 0 || state != stateUnknown {
			counts = append(counts, fmt.Sprint(count, " ", state))
		}
	}
	fmt.Fprintf(r, "**Overview:** %s — %s\n", source.Count(r.total, "total plan"), strings.Join(counts, ", "))
	r.writeUnknown()
	done := r.inState[plan.StateDone]
	r.writeGroup("Active Plans", r.inState[plan.StateActive], nil)
	r.writeGroup("Recently Completed", done[:min(len(done), mostRecent)], nil)
	return r.String()
}

// Options say how much [Full] tells of each plan.
type Options struct {
	Summaries func([]*lineage.Node) []string // they take the plans' texts, so only those shown are asked for
	Spell     func(path string) string
	Detailed  bool // add every plan's path and summary
}

// Full lists every plan, and the summaries of the active ones.
func Full(plans []*lineage.Node, now time.Time, o Options) string {
	r := newReport(plans, now)
	fmt.Fprintf(r, "| State | Plans |\n|---|---|\n| Total | %d |\n", r.total)
	groups := []struct{ state, name string }{
		{plan.StateActive, "Active"}, {plan.StateDone, "Completed"},
		{plan.StateBlocked, "Blocked"}, {plan.StateAbandoned, "Abandoned"}, {stateUnknown, "Unknown"},
	}
	for _, group := range groups {
		if count := len(r.inState[group.state]); count > 0 || group.state != stateUnknown {
			fmt.Fprintf(r, "| %s | %d |\n", group.name, count)
		}
	}
	r.writeUnknown()
	for _, group := range groups {
		plans := r.inState[group.state]
		summaries := make([]string, len(plans))
		if o.Detailed || group.state == plan.StateActive {
			summaries = o.Summaries(plans)
		}
		r.writeGroup(group.name+" Plans", plans, func(i int) []string { return o.details(plans[i], summaries[i]) })
	}
	return r.String()
}

// details are the lines of Markdown below a plan. Any may be empty.
func (o Options) details(n *lineage.Node, summary string) (lines []string) {
	if o.Detailed {
		lines = append(lines, "Path: "+source.CodeSpan(o.Spell(n.Path)))
	}
	lines = append(lines, source.EscapeMarkdown(summary))
	if state := stateOf(n); state == plan.StateBlocked || state == plan.StateAbandoned {
		lines = append(lines, source.EscapeMarkdown(whyEnded(n)))
	}
	return lines
}

// writeGroup lists plans, each with the lines that the function, which may be nil, gives.
func (r *report) writeGroup(heading string, plans []*lineage.Node, details func(i int) []string) {
	if len(plans) > 0 {
		fmt.Fprintf(r, "\n### %s\n\n", heading)
	}
	for i, n := range plans {
		r.WriteString("- " + source.CodeSpan(n.ID()))
		if title := shortTitle(n); title != "" {
			r.WriteString(" " + source.EscapeMarkdown(title))
		}
		if note := noteOn(n); note != "" {
			r.WriteString(" (" + note + ")")
		}
		r.WriteString("\n")
		if details == nil {
			continue
		}
		for _, line := range details(i) {
			if line != "" {
				r.WriteString("  - " + line + "\n")
			}
		}
	}
}

// shortTitle leaves out a date that the id already shows.
func shortTitle(n *lineage.Node) string {
	if day, rest, found := strings.Cut(n.Title, " - "); found && calendar.IsDayShaped(day) && strings.HasPrefix(n.Name, day) {
		return rest
	}
	return n.Title
}

func noteOn(n *lineage.Node) string {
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
		return "by the repository: " + n.Grounds()
	case stateOf(n) == plan.StateDone && n.Inferred():
		return "by " + n.Status().Name()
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
