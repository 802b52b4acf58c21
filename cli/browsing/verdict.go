package browsing

import (
	"slices"

	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/cli/format"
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
		lines = append(lines, term.Indented(indent, indent+term.Gap, s.Wrap(s.Room(len(indent+term.Gap)), cells...))...)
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
	related := func(label string, plans []*lineage.Node) {
		ids := make([]string, len(plans))
		for i, other := range plans {
			ids[i] = other.ShortID()
		}
		if len(ids) > 0 {
			add("", term.Plain.Cell(label), term.Cyan.Cell(source.FirstOf(ids, mostPlans)))
		}
	}
	related("builds on: ", n.BuildsOn())
	related("built on by: ", n.BaseOf())
	return lines
}

type commitRecord struct {
	When    string         `json:"when"`
	What    ops.CommitRole `json:"what"`
	Hash    string         `json:"hash"`
	Subject string         `json:"subject"`
}

func commitRecords(commits []ops.PlanCommit) []commitRecord {
	records := make([]commitRecord, len(commits))
	for i, commit := range commits {
		records[i] = commitRecord{format.Instant(commit.Date()), commit.Role, commit.Hash, commit.Subject}
	}
	return records
}

func printCommits(s *term.Screen, commits []ops.PlanCommit) {
	if len(commits) == 0 {
		return
	}
	rows := make([][]term.Cell, len(commits))
	for i, commit := range commits {
		look := term.Dim
		if commit.Role == ops.BuiltIt {
			look = term.Green
		}
		rows[i] = []term.Cell{
			term.Plain.Cell(localMinute(commit.Date())), look.Cell(string(commit.Role)), term.Yellow.Cell(commit.Short()), term.Plain.Cell(commit.Subject),
		}
	}
	s.Table([]term.Column{{Heading: "WHEN"}, {Heading: "WHAT"}, {Heading: "COMMIT"}, {Heading: "SUBJECT", Lead: true}}, rows)
}
