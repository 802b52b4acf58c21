package plan

import (
	"slices"
	"strings"

	"planls/analysis/source"
	"planls/analysis/status"
)

// Whole is the step's text together with the lines that it is wrapped onto.
func (s Step) Whole() string {
	if s.Todo {
		return s.Text
	}
	o, whole := s.Doc.Outline, []string{s.Text}
	lines := o.LinesIn(source.Span{Start: source.LineAt(o.Text, s.Mark.Start).Start, End: len(o.Text)})
	if len(lines) == 0 || !lines[0].Contains(s.Mark.Start) {
		return s.Text // it is in a heading or a table
	}
	for i, line := range lines[1:] {
		if line.Item || line.Depth != lines[0].Depth || line.Start >= source.NextLine(o.Text, source.NextLine(o.Text, lines[i].End)) {
			break
		}
		whole = append(whole, o.In(line.Span))
	}
	return strings.TrimSpace(strings.Join(whole, " "))
}

// Depths says how many of the other steps each one is nested in.
func Depths(steps []Step) []int {
	depths := make([]int, len(steps))
	var outer []int // the list levels of the steps around the one at hand
	for i, step := range steps {
		level := 1
		if boxes := step.Doc.Outline.BoxesIn(step.Mark); len(boxes) > 0 {
			level = max(level, boxes[0].Depth)
		}
		outer = slices.DeleteFunc(outer, func(other int) bool { return other >= level })
		depths[i], outer = len(outer), append(outer, level)
	}
	return depths
}

// UpNext is the Markdown of what there is to do next, or "". That is a step marked as begun, or else
// the first open one of the phase in progress, or else of the plan. A phase with no open step stands for itself.
func (d *Documents) UpNext() string {
	const longest = 200
	return strings.Clone(source.Clip(d.upNext(), longest))
}

func (d *Documents) upNext() string {
	var next string
	best := 0
	offer := func(rank int, text func() string) {
		if rank > best {
			best, next = rank, text()
		}
	}
	const unmeasured, open, inProgress, begun = 1, 2, 3, 4
	for _, doc := range d.Read() {
		for i := range doc.Sections {
			section, rank := &doc.Sections[i], open
			if section.Stated == status.Complete {
				continue
			} else if section.Stated == status.Partial {
				rank = inProgress
			}
			for j := range section.Steps {
				switch step := &section.Steps[j]; {
				case step.Status == status.Partial:
					offer(begun, step.Whole)
				case !step.IsOpen() || rank <= best:
				case section.Stated != "" || doc.measures(step):
					offer(rank, step.Whole)
				default:
					offer(unmeasured, step.Whole)
				}
			}
			if section.Stated != "" {
				offer(rank, func() string { return section.Title })
			}
		}
	}
	if best == unmeasured && len(d.Doc.Measured) == 0 {
		return "" // open questions and criteria are not the work
	}
	return next
}

func (d *Document) measures(step *Step) bool {
	_, found := slices.BinarySearchFunc(d.Measured, step.Mark.Start, func(s Step, at int) int { return s.Mark.Start - at })
	return found
}
