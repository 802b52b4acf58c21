package browsing

import (
	"slices"

	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/cli/app"
	"planls/cli/term"
	"planls/corpus/ops"
)

// statusCell marks, on a terminal, a status that nobody has confirmed. Scripts get the bare word.
func statusCell(s *term.Screen, n *lineage.Node) term.Cell {
	current := n.Status().Status
	cell := term.StatusStyle(current).Cell(string(current))
	if s.Terminal && (n.Inferred() || n.LooksBuilt()) {
		if cell.Look = cell.Look.With(term.Italic); n.LooksBuilt() {
			cell.Text = n.VerdictLabel()
		}
		cell.Text += "*"
	}
	return cell
}

// explainMarks says what [statusCell] means by its star, if any plan has one.
func explainMarks(s *term.Screen, plans []*lineage.Node) {
	complete, looking := ops.Built(plans)
	switch {
	case !s.Terminal:
	case len(complete) > 0:
		s.Sentence(term.Dim, "* not in the plan itself: planls show ID says why, and planls set --built confirms")
	case len(looking) > 0 || slices.ContainsFunc(plans, (*lineage.Node).Inferred):
		s.Sentence(term.Dim, "* not in the plan itself: planls show ID says why")
	}
}

// verdictLines give the verdict with its main commits, and the plans that are related by their code.
func verdictLines(s *term.Screen, n *lineage.Node) (lines []string) {
	const mostCommits, mostNames, mostPlans = 3, 8, 3
	add := func(indent string, cells ...term.Cell) {
		lines = append(lines, s.Hanging(indent, indent+term.Gap, cells...)...)
	}
	shown := n.Evidence()
	if n.Verdict() != "" {
		add("", term.Plain.Cell("repository: "+n.Verdict()))
	}
	for _, commit := range shown.Commits[:min(len(shown.Commits), mostCommits)] {
		add(term.Gap, term.Yellow.Cell(commit.Short()+" "), term.Plain.Cell(commit.Subject))
	}
	if len(shown.Missing) > 0 {
		add(term.Gap, term.Dim.Cell("missing: "+source.FirstOf(shown.Missing, mostNames)))
	}
	if plans := n.BuildsOn(); len(plans) > 0 {
		add("", term.Plain.Cell("builds on: "), term.Cyan.Cell(app.FirstIDs(plans, mostPlans)))
	}
	if plans := n.BaseOf(); len(plans) > 0 {
		add("", term.Plain.Cell("built on by: "), term.Cyan.Cell(app.FirstIDs(plans, mostPlans)))
	}
	return lines
}
