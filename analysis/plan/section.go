package plan

import (
	"cmp"

	"planls/analysis/edit"
	"planls/analysis/source"
	"planls/analysis/status"
)

// A Section is a phase, a task, or any other heading with steps under it.
type Section struct {
	Title   string
	Named   bool        // the plan itself calls it a phase or a task
	Heading source.Span // its first line
	Span    source.Span
	Stated  status.Status // what the section says of itself, if anything
	Steps   []Step

	Date     string // YYYY-MM-DD
	Goal     string
	Notes    []string // decisions and failed approaches
	Evidence []Evidence
	Verified bool // every step is done and every goal is shown to be met
}

// A Step is one thing to do: a checkbox or a Cursor todo.
type Step struct {
	Doc      *Document // the file that it is in
	Text     string
	Status   status.Status
	Line     source.Span
	Mark     source.Span // the box, or a todo's status
	Todo     bool
	Dropped  bool   // marked [-], [~] or [>]: not done, and not meant to be ticked either
	Optional bool   // the plan may be complete without it
	Capital  bool   // its tool ticks with [X]
	Group    string // the subheading it stands under
	Label    string // who or what carries it out
}

// Evidence is one row of a table that shows whether a goal was met.
type Evidence struct {
	Goal, Proof, Achieved string
	Row                   source.Span
}

// Met says whether the goal was met, or is nil if that is not known.
func (e Evidence) Met() *bool {
	if e.Achieved != "Yes" && e.Achieved != "No" {
		return nil
	}
	return new(e.Achieved == "Yes")
}

// Status is what the section states, or else what its steps add up to.
func (s Section) Status() status.Status {
	return cmp.Or(s.Stated, Count(s.Steps).Status(), status.Unknown)
}

// Count tallies the required steps by their status.
func Count(steps []Step) (tally status.Tally) {
	for _, step := range steps {
		if !step.Optional {
			tally.Add(step.Status)
		}
	}
	return tally
}

// IsOpen reports whether the step is still to be done.
func (s Step) IsOpen() bool { return s.Status != status.Complete && !s.Dropped && !s.Optional }

// OpenSteps lists the steps that are still to be done.
func OpenSteps(steps []Step) (open []Step) {
	for _, step := range steps {
		if step.IsOpen() {
			open = append(open, step)
		}
	}
	return open
}

// Tick is the edit to mark the step as done, or as not done.
func (s Step) Tick(done bool) edit.Edit {
	ticked, unticked := "[x]", "[ ]"
	if s.Todo {
		ticked, unticked = "completed", "pending"
	} else if s.Capital {
		ticked = "[X]"
	}
	if done {
		return edit.Replace{Path: s.Doc.Path, Span: s.Mark, Text: ticked}
	}
	return edit.Replace{Path: s.Doc.Path, Span: s.Mark, Text: unticked}
}

// At locates the step.
func (s Step) At() Location { return s.Doc.Locate(s.Line) }
