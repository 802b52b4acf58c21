package browsing

import (
	"fmt"
	"slices"
	"strings"

	"planls/analysis/plan"
	"planls/cli/term"
	"planls/corpus/ops"
)

// A drawing is a timeline's painted lines.
type drawing struct {
	lines   []string
	heading int // how many of them are about the plan as a whole
	current int // the one that the work has reached
}

func stageMark(stage plan.Stage) term.Cell {
	switch stage {
	case plan.Done:
		return term.Green.Cell("●")
	case plan.Now:
		return term.Yellow.Cell("◉")
	}
	return term.Dim.Cell("○")
}

func drawTimeline(s *term.Screen, n *ops.Open) *drawing {
	current := n.Status().Status
	facts := append(term.Bold.Inline(n.Label()), term.StatusStyle(current).Cell(term.Gap+string(current)))
	if n.State != "" {
		facts = append(facts, term.Plain.Cell(term.Gap+n.State))
	}
	if n.Progress.Total > 0 {
		facts = append(facts, term.Dim.Cell(term.Gap+n.Progress.Fraction()))
	}
	d := &drawing{lines: s.Wrap(s.Room(0), facts...)}
	if verdict := n.Verdict(); verdict != "" {
		d.lines = append(d.lines, s.Wrap(s.Room(0), term.Dim.Cell("repository: "+verdict))...)
	}
	d.lines = append(d.lines, "")
	d.heading = len(d.lines)
	timeline := n.Timeline(current)
	if len(timeline) == 0 {
		d.lines = append(d.lines, s.Wrap(s.Room(0), term.Dim.Cell("This plan has no phases, tasks or steps."))...)
	}
	for i, section := range timeline {
		if rail := s.Paint(stageMark(section.Stage).Look, "│"); i < len(timeline)-1 {
			d.addSection(s, section, rail+" ")
			d.lines = append(d.lines, rail)
		} else {
			d.addSection(s, section, "  ")
		}
	}
	if d.current == 0 && n.Progress.Complete > 0 {
		d.current = len(d.lines) - 1
	}
	return d
}

func (d *drawing) addSection(s *term.Screen, section plan.StagedSection, rail string) {
	const railWidth, markWidth = 2, 2
	mark := stageMark(section.Stage)
	heading := mark.Look.With(term.Bold).Inline(section.Title)
	facts := section.Date
	if tally := plan.Count(section.Steps); tally.Total > 0 {
		facts = strings.TrimPrefix(facts+" · "+tally.Fraction(), " · ")
	}
	if facts != "" {
		heading = append(heading, term.Dim.Cell(term.Gap+facts))
	}
	if section.Verified {
		heading = append(heading, term.Green.Cell(term.Gap+"verified"))
	}
	if section.Stage == plan.Now && d.current == 0 {
		d.current = len(d.lines)
	}
	d.lines = append(d.lines, term.Indented(s.Paint(mark.Look, mark.Text)+" ", rail, s.Wrap(s.Room(railWidth), heading...))...)
	note := func(text ...term.Cell) {
		d.lines = append(d.lines, term.Indented(rail, rail, s.Wrap(s.Room(railWidth), text...))...)
	}
	item := func(depth int, mark term.Cell, text []term.Cell) {
		const deepest = 6
		indent := strings.Repeat(" ", markWidth*min(depth, deepest))
		first := rail + indent + s.Paint(mark.Look, mark.Text) + " "
		d.lines = append(d.lines, term.Indented(first, rail+indent+"  ", s.Wrap(s.Room(railWidth+len(indent)+markWidth), text...))...)
	}
	if section.Goal != "" {
		note(term.Italic.Inline("Goal: " + section.Goal)...)
	}
	group, depths := "", plan.Depths(section.Steps)
	for i, step := range section.Steps {
		if step.Group != group {
			group = step.Group
			note(term.Underline.Inline(group)...)
		}
		if section.StepStages[i] == plan.Now {
			d.current = len(d.lines)
		}
		mark, text := stepCells(step, section.StepStages[i])
		item(depths[i], mark, text)
	}
	for _, line := range section.Notes {
		note(term.Dim.Inline(line)...)
	}
	if len(section.Evidence) > 0 {
		note(term.Underline.Cell("Evidence"))
	}
	for _, row := range section.Evidence {
		mark := term.Yellow.Cell("?")
		if met := row.Met(); met != nil && *met {
			mark = term.Green.Cell("✓")
		} else if met != nil {
			mark = term.Red.Cell("✗")
		}
		text := append(term.Plain.Inline(row.Goal), mark.Look.Cell(term.Gap+row.Achieved))
		if row.Proof != "" {
			text = append(append(text, term.Plain.Cell(term.Gap)), term.Dim.Inline(row.Proof)...)
		}
		item(0, mark, text)
	}
}

func stepCells(step plan.Step, stage plan.Stage) (mark term.Cell, text []term.Cell) {
	mark = stageMark(stage)
	look := mark.Look
	if stage == plan.Done {
		look = term.Plain
	}
	if step.Dropped {
		mark.Text, look = "-", look.With(term.Struck)
	}
	if step.Label != "" {
		text = append(text, term.Cyan.Cell("("+step.Label+") "))
	}
	return mark, append(text, look.Inline(step.Whole())...)
}

// window cuts a drawing to the screen's height, keeping its heading and the current step in view.
func (d *drawing) window(s *term.Screen) []string {
	const least = 3
	body, room := d.lines[d.heading:], max(s.Height-d.heading, least)
	if len(body) <= room {
		return d.lines
	}
	top := min(max(d.current-d.heading-room/2, 0), len(body)-room)
	shown := slices.Clone(body[top : top+room])
	if top > 0 {
		shown[0] = s.Paint(term.Dim, fmt.Sprintf("↑ %d more lines", top+1))
	}
	if below := len(body) - top - room; below > 0 {
		shown[room-1] = s.Paint(term.Dim, fmt.Sprintf("↓ %d more lines", below+1))
	}
	return slices.Concat(d.lines[:d.heading], shown)
}
