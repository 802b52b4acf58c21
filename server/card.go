package server

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"planls/analysis/calendar"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
	"planls/corpus/ops"
)

const (
	mostAncestors = 4
	mostChildren  = 6
)

// card describes a plan: what it is, how far it has come, and where it stands among the others.
func (m *markup) card(n *lineage.Node, file string) {
	if file != n.Path {
		m.paragraph(m.text(filepath.Base(file)+" accompanies ") + m.link(n.Label(), n.Path))
	}
	lines := []string{m.bold(n.Label()), m.statusLine(n), m.text(strings.Join(facts(n, m.snapshot().Now()), " · "))}
	if history := historyLine(n.Trace(), m.snapshot().Now()); history != "" {
		lines = append(lines, m.text(history))
	}
	if day := ops.RowOf(m.snapshot(), n).Expires(); day != "" {
		lines = append(lines, n.Source.Sweeper()+" will delete it from "+day)
	}
	var parts []string
	for _, path := range n.Parts {
		parts = append(parts, m.link(n.PathTo(path), path))
	}
	if len(parts) > 0 {
		lines = append(lines, "With "+strings.Join(parts, ", "))
	}
	m.paragraph(lines...)
	m.verdict(n)
	m.lineage(n)
}

func (m *markup) statusLine(n *lineage.Node) string {
	decided, why := n.Status(), ": nothing in the plan says"
	if decided.From != "" {
		why = ", by " + decided.Name()
	}
	line := "Status: " + m.bold(string(decided.Status)) + m.text(why)
	if n.State != "" {
		line += m.text(" · " + n.State)
	}
	if n.Phases.Total > 0 {
		line += " · " + n.Phases.Fraction() + " phases"
	}
	if n.Progress.Total > 0 {
		line += " · " + n.Progress.Fraction() + " steps"
	}
	return line
}

func facts(n *lineage.Node, now time.Time) (facts []string) {
	if n.Intent() != status.Unset {
		facts = append(facts, "Intent: "+string(n.Intent()))
	}
	if len(n.Stored.Tags) > 0 {
		facts = append(facts, "Tags: "+strings.Join(n.Stored.TagNames(), ", "))
	}
	if n.Project() != "" {
		facts = append(facts, "Project: "+n.Project())
	}
	return append(facts, "Updated "+ago(n.Modified(), now))
}

func historyLine(trace *plan.Trace, now time.Time) string {
	var parts []string
	for _, visit := range trace.History {
		if visit.What == plan.Authored {
			parts = append(parts, "authored "+ago(visit.When, now))
		}
	}
	for _, what := range []plan.Involvement{plan.Worked, plan.OnlyRead} {
		if sessions := trace.Sessions(what); sessions > 0 {
			parts = append(parts, string(what)+" in "+source.Count(sessions, "session"))
		}
	}
	if len(parts) == 0 {
		return ""
	}
	return "History: " + strings.Join(parts, ", ")
}

func ago(when, now time.Time) string {
	if age := calendar.Age(when, now); age != calendar.JustNow {
		return age + " ago"
	}
	return calendar.JustNow
}

// lineage draws the nearest ancestors, the plan, its replacement and its first children.
func (m *markup) lineage(n *lineage.Node) {
	ancestors, children, replacement := slices.Collect(n.Ancestors()), n.Children(), n.ReplacementLink().Node
	if len(ancestors)+len(children) == 0 && replacement == nil {
		return
	}
	relative := func(other *lineage.Node) string {
		return m.link(other.Label(), other.Path) + m.text(" · "+string(other.Status().Status))
	}
	depth := 0
	if hidden := len(ancestors) - mostAncestors; hidden > 1 {
		m.item(0, relative(ancestors[len(ancestors)-1]))
		m.item(1, "… "+source.Count(hidden, "more plan"))
		ancestors, depth = ancestors[:mostAncestors-1], 2
	}
	for _, ancestor := range slices.Backward(ancestors) {
		m.item(depth, relative(ancestor))
		depth++
	}
	self := m.bold(n.Label()) + m.text(" · "+string(n.Status().Status))
	if via := n.ParentLink().Via; via > lineage.ViaStored {
		self += " (parent " + via.String() + ")"
	}
	m.item(depth, self)
	if replacement != nil {
		m.item(depth+1, "superseded by "+relative(replacement))
		children = slices.DeleteFunc(slices.Clone(children), func(child *lineage.Node) bool { return child == replacement })
	}
	shown := children[:min(len(children), mostChildren)]
	for _, child := range shown {
		m.item(depth+1, relative(child))
	}
	if hidden := len(children) - len(shown); hidden > 0 {
		m.item(depth+1, fmt.Sprintf("… %d more", hidden))
	}
}
