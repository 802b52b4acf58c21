package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
	"planls/analysis/tracking"
	"planls/analysis/wish"
	"planls/codeactions"
	"planls/corpus"
)

func init() { register(reportCommand) }

func reportCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "report [PATH...]",
		Short: "Write a Markdown report of the active, done, blocked and abandoned plans",
	}
	journal := command.Flags().Bool("journal", false, "the short form, for a daily note")
	output := command.Flags().String("output", "", "write the report to `FILE` instead of printing it")
	only := a.filterFlags(command)
	command.RunE = func(command *cobra.Command, paths []string) error {
		if err := only.resolve(a); err != nil {
			return err
		}
		c, err := a.load(command.Context(), paths...)
		if err != nil {
			return err
		}
		r := newReport(c, only.apply(c, a.plansIn(c, paths...)))
		if *journal {
			r.writeJournal()
		} else {
			r.writeInFull()
		}
		if *output != "" {
			return a.saveReport(c, a.env.Expand(*output), r.String())
		}
		_, err = fmt.Fprint(a.stdout, r.String())
		return err
	}
	return command
}

func (a *app) saveReport(c *corpus.Corpus, path, text string) error {
	if before, _ := c.Text(path); c.Graph().At(c.Canonical(path)) != nil && !tracking.IsReport(before) {
		return fmt.Errorf("%s is a plan; write the report to another file", a.spell(path))
	}
	change, err := c.Update(func() (codeactions.Change, error) {
		return codeactions.Apply(c, nil, wish.Write{Path: path, Text: text})
	})
	if err == nil && len(change) > 0 {
		_, err = fmt.Fprintln(a.stdout, "wrote", source.Printable(a.spell(path)))
	}
	return err
}

// A report sorts plans of every source into plan-tracking's states.
type report struct {
	strings.Builder
	corpus  *corpus.Corpus
	total   int
	inState map[string][]*lineage.Node
}

// stateUnknown is for plans that say nothing of their progress, and may be long finished.
const stateUnknown = "unknown"

func newReport(c *corpus.Corpus, plans []*lineage.Node) *report {
	r := &report{corpus: c, total: len(plans), inState: map[string][]*lineage.Node{}}
	slices.SortStableFunc(plans, func(a, b *lineage.Node) int { return cmp.Compare(a.ID(), b.ID()) })
	for _, n := range plans {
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
// leaves only the day of the last change.
func finishedOn(n *lineage.Node) string {
	if n.Ending != nil {
		return n.Ending.Day
	}
	return localDay(n.Modified())
}

func (r *report) writeHeading() {
	fmt.Fprintf(r, "## %s (%s)\n\n", tracking.ReportHeading, localDay(r.corpus.Now()))
}

func (r *report) writeJournal() {
	const mostRecent = 5
	r.writeHeading()
	var counts []string
	for _, state := range append(slices.Clone(states), stateUnknown) {
		if count := len(r.inState[state]); count > 0 || state != stateUnknown {
			counts = append(counts, fmt.Sprint(count, " ", state))
		}
	}
	fmt.Fprintf(r, "**Overview:** %s — %s\n", check.Count(r.total, "total plan"), strings.Join(counts, ", "))
	done := r.inState[plan.StateDone]
	r.writeGroup("Active Plans", r.inState[plan.StateActive], nil)
	r.writeGroup("Recently Completed", done[:min(len(done), mostRecent)], nil)
}

func (r *report) writeInFull() {
	r.writeHeading()
	fmt.Fprintf(r, "| State | Plans |\n|---|---|\n| Total | %d |\n", r.total)
	groups := []struct {
		state, name string
		detail      func(*lineage.Node) string
	}{
		{plan.StateActive, "Active", r.summary}, {plan.StateDone, "Completed", nil},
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
		if note := reportNote(n); note != "" {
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

func reportNote(n *lineage.Node) string {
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
	case stateOf(n) == plan.StateDone:
		return "last changed " + finishedOn(n)
	case n.Progress.Total > 0:
		return fmt.Sprintf("%d/%d", n.Progress.Complete, n.Progress.Total)
	}
	return ""
}

func (r *report) summary(n *lineage.Node) string {
	defer r.corpus.Shrink()
	if r.corpus.Expand(n); n.Doc == nil {
		return ""
	}
	return n.Summary()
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
