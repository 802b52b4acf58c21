package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/plan"
)

// A drawing is a timeline's painted lines.
type drawing struct {
	lines   []string
	heading int // how many of them are about the plan as a whole
	current int // the one that the work has reached
}

func stageMark(stage plan.Stage) cell {
	switch stage {
	case plan.Done:
		return cell{"●", green}
	case plan.Now:
		return cell{"◉", yellow}
	}
	return cell{"○", dim}
}

// drawTimeline draws a plan.
func drawTimeline(s *screen, n *analysis.Open) *drawing {
	current := n.Status().Status
	facts := []cell{{n.Label(), bold}, {gap + string(current), statusStyle(current)}}
	if n.State != "" {
		facts = append(facts, cell{gap + n.State, plain})
	}
	if n.Progress.Total > 0 {
		facts = append(facts, cell{gap + n.Progress.Fraction(), dim})
	}
	d := &drawing{lines: append(s.wrap(s.room(0), facts...), "")}
	d.heading = len(d.lines)
	timeline := n.Timeline(current)
	if len(timeline) == 0 {
		d.lines = append(d.lines, s.wrap(s.room(0), cell{"This plan has no phases, tasks or steps.", dim})...)
	}
	for i, section := range timeline {
		rail := s.paint(stageMark(section.Stage).look, "│") + " "
		if i == len(timeline)-1 {
			rail = "  "
		}
		d.addSection(s, section, rail)
		if i < len(timeline)-1 {
			d.lines = append(d.lines, strings.TrimRight(rail, " "))
		}
	}
	if d.current == 0 && n.Progress.Complete > 0 {
		d.current = len(d.lines) - 1
	}
	return d
}

func (d *drawing) addSection(s *screen, section plan.StagedSection, rail string) {
	const railWidth, markWidth = 2, 2
	mark := stageMark(section.Stage)
	heading := []cell{{section.Title, mark.look.with(bold)}}
	if facts := sectionFacts(section.Section); facts != "" {
		heading = append(heading, cell{gap + facts, dim})
	}
	if section.Verified {
		heading = append(heading, cell{gap + "verified", green})
	}
	if section.Stage == plan.Now && d.current == 0 {
		d.current = len(d.lines)
	}
	d.lines = append(d.lines, indented(s.paint(mark.look, mark.text)+" ", rail, s.wrap(s.room(railWidth), heading...))...)
	note := func(text cell) { d.lines = append(d.lines, indented(rail, rail, s.wrap(s.room(railWidth), text))...) }
	item := func(mark cell, text ...cell) {
		first := rail + s.paint(mark.look, mark.text) + " "
		d.lines = append(d.lines, indented(first, rail+"  ", s.wrap(s.room(railWidth+markWidth), text...))...)
	}
	if section.Goal != "" {
		note(cell{"Goal: " + section.Goal, italic})
	}
	group := ""
	for i, step := range section.Steps {
		if step.Group != group {
			group = step.Group
			note(cell{group, underline})
		}
		if section.StepStages[i] == plan.Now {
			d.current = len(d.lines)
		}
		item(stepCells(step, section.StepStages[i]))
	}
	for _, line := range section.Notes {
		note(cell{line, dim})
	}
	if len(section.Evidence) > 0 {
		note(cell{"Evidence", underline})
	}
	for _, row := range section.Evidence {
		mark := cmp.Or(map[string]cell{"Yes": {"✓", green}, "No": {"✗", red}}[row.Achieved], cell{"?", yellow})
		item(mark, cell{row.Goal + gap, plain}, cell{row.Achieved, mark.look}, cell{strings.TrimRight(gap+row.Proof, " "), dim})
	}
}

func sectionFacts(section plan.Section) string {
	var facts []string
	if section.Date != "" {
		facts = append(facts, section.Date)
	}
	if tally := plan.Count(section.Steps); tally.Total > 0 {
		facts = append(facts, tally.Fraction())
	}
	return strings.Join(facts, " · ")
}

func stepCells(step plan.Step, stage plan.Stage) (mark, label, text cell) {
	mark = stageMark(stage)
	text = cell{step.Text, mark.look}
	if stage == plan.Done {
		text.look = plain
	}
	if step.Label != "" {
		label = cell{"(" + step.Label + ") ", cyan}
	}
	if step.Dropped {
		mark.text = "-"
	}
	return mark, label, text
}

// window cuts a drawing to the screen's height, keeping its heading and the current step in view.
func (d *drawing) window(s *screen) []string {
	const least = 3
	body, room := d.lines[d.heading:], max(s.height-d.heading, least)
	if len(body) <= room {
		return d.lines
	}
	top := min(max(d.current-d.heading-room/2, 0), len(body)-room)
	shown := slices.Clone(body[top : top+room])
	if top > 0 {
		shown[0] = s.paint(dim, fmt.Sprintf("↑ %d more lines", top+1))
	}
	if below := len(body) - top - room; below > 0 {
		shown[room-1] = s.paint(dim, fmt.Sprintf("↓ %d more lines", below+1))
	}
	return slices.Concat(d.lines[:d.heading], shown)
}
