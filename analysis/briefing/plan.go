package briefing

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// statusWord is a plan's status in a word.
func statusWord(n *lineage.Node) string {
	if n.Intent() == status.Abandoned {
		return string(status.Abandoned)
	}
	if s := n.Status().Status; s.Valid() {
		return string(s)
	}
	return string(status.Unknown)
}

// Plan restores a plan of any kind in at most limit characters: its goal, what the repository
// shows of it, and its open steps. A plan without steps is given as it stands.
func Plan(p *plan.Parsed, n *lineage.Node, limit int) string {
	preface := fmt.Sprintf("[planls] PLAN: %s (%s", Defuse(p.Path), statusWord(n))
	if p.Progress.Total > 0 {
		preface += ", " + p.Progress.Fraction() + " steps done"
	}
	goal, span := goalOf(p)
	excerpts := []Excerpt{{Text: goal, Share: limit / 4}, Landed(n)}
	if open := openSteps(p); p.Progress.Total > 0 || p.Phases.Total > 0 && len(open) > 0 {
		excerpts = append(excerpts, open...)
	} else if !p.IsOver() {
		excerpts = append(excerpts, restOf(p.Doc, span))
	}
	return Compose(preface+")", limit, excerpts...)
}

// Landed is the work that the repository has of a plan. What it lacks is not said, since a hook goes
// by a cached history, and the agent may have written just that since.
func Landed(n *lineage.Node) Excerpt {
	const mostCommits, mostNames = 5, 20
	facts := n.Evidence()
	if facts.Kind != evidence.Built && facts.Kind != evidence.PartlyBuilt {
		return Excerpt{}
	}
	lines := []string{n.Verdict()}
	for _, c := range facts.Commits[:min(len(facts.Commits), mostCommits)] {
		lines = append(lines, fmt.Sprintf("%.7s %s", c.Hash, Shorten(c.Subject, 100)))
	}
	if len(facts.Found) > 0 {
		lines = append(lines, "landed: "+strings.Join(facts.Found[:min(len(facts.Found), mostNames)], ", "))
	}
	return Excerpt{Label: "in the repository, when planls last read it", Text: strings.Join(lines, "\n"), Share: Limit / 8}
}

// goalHeadings are in the order of how surely they hold the goal.
var goalHeadings = [][]string{
	{"Goal", "Goals", "Objective", "Objectives", "Purpose", "目标", "目的", "목표"},
	{"Summary", "Overview", "TL;DR", "概述", "概要", "개요"},
	{"Context", "Problem", "Problem Statement", "Background", "Why", "Motivation", "背景", "배경"},
}

// goalOf is the title with the section that says what the plan is for, or else with the text below
// it. The span is where that stands in the leading file.
func goalOf(p *plan.Parsed) (string, source.Span) {
	doc, o := p.Doc, p.Doc.Outline
	span := source.Span{Start: doc.Header.Span.End, End: len(o.Text)}
	if doc.Heading != nil {
		span = read.OwnBody(o, *doc.Heading)
	} else if len(o.Headings) > 0 {
		span.End = o.Headings[0].Line.Start
	}
	labelled := slices.ContainsFunc(o.LinesIn(span), func(line outline.Line) bool {
		label, _ := o.Label(line.Span)
		return label.Is(goalHeadings[0]...)
	})
	for _, names := range goalHeadings {
		if h, ok := o.Named(names...); ok && !labelled {
			span = h.Section
			break
		}
	}
	if boxes := o.BoxesIn(span); len(boxes) > 0 {
		span.End = source.LineAt(o.Text, boxes[0].Span.Start).Start
	}
	text := strings.TrimSpace(Passage(o, span))
	for _, part := range p.All()[1:] { // a bare checklist leaves the goal to a proposal or a spec
		if h, ok := part.Outline.Named("Why", "Summary", "Introduction"); ok && part.OwnSteps {
			text = strings.TrimSpace(Passage(part.Outline, h.Section))
		}
	}
	if overview := doc.Header.Text("overview"); overview != "" { // Cursor's
		text = overview + "\n" + text
	}
	if p.Title != "" {
		text = "# " + p.Title + "\n" + text
	}
	return text, span
}

// openSteps lists, file by file, what is left to do under the heading that it stands under.
func openSteps(p *plan.Parsed) (excerpts []Excerpt) {
	timeline := p.Timeline(status.Partial)
	for _, doc := range p.All() {
		var text strings.Builder
		for _, section := range timeline {
			steps := plan.OpenSteps(section.Steps)
			isOpenPhase := len(section.Steps) == 0 && section.Stated != "" && section.Stage != plan.Done
			if section.Doc != doc || len(steps) == 0 && !isOpenPhase {
				continue
			}
			fmt.Fprintf(&text, "## %s (line %d)\n", section.Title, doc.Locate(section.Heading).Start.Line+1)
			for _, step := range steps {
				box := "- [ ] "
				if step.Status == status.Partial {
					box = "- [/] "
				}
				text.WriteString(box + step.Text + "\n")
			}
		}
		if text.Len() > 0 {
			excerpts = append(excerpts, Excerpt{Label: "open steps in " + filepath.Base(doc.Path), Text: text.String()})
		}
	}
	return excerpts
}

// restOf is a file without its title and goal, or if that is too long, its headings and lists.
func restOf(doc *plan.Document, goal source.Span) Excerpt {
	o, body := doc.Outline, source.Span{Start: doc.Header.Span.End, End: len(doc.Text)}
	var shown, kept []source.Span
	if !goal.Empty() {
		shown = append(shown, goal.Trim(o.Text))
	}
	if doc.Heading != nil {
		shown = append(shown, doc.Heading.Line)
	}
	for _, h := range o.Headings {
		kept = append(kept, h.Line)
	}
	for _, line := range o.Lines {
		if line.Item && line.Depth == 1 {
			kept = append(kept, source.LineAt(o.Text, line.Start))
		}
	}
	slices.SortFunc(kept, func(a, b source.Span) int { return a.Start - b.Start })
	var outlined strings.Builder
	for _, line := range kept {
		if !slices.ContainsFunc(shown, func(s source.Span) bool { return s.Contains(line.Start) }) {
			outlined.WriteString(Shorten(Passage(o, line), 120) + "\n")
		}
	}
	return Excerpt{Label: "the plan", Text: Passage(o, body, shown...), Abridged: outlined.String(), Omits: "its prose and code"}
}
