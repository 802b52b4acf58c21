package convention

import (
	"time"

	"planls/analysis/edit"
	"planls/analysis/plan"
)

// A Marker is a convention whose plans end by being marked with a state.
type Marker interface {
	States() []State
	// CanMark says why a plan cannot change state.
	CanMark(*plan.Plan) error
	// Admits reports whether marking would make a plan of no convention one of these.
	Admits(*plan.Plan) bool
	// Mark returns the edits that put a plan in a state.
	Mark(*plan.Parsed, Marking) ([]edit.Edit, error)
}

// A State is one that a plan can be marked with.
type State struct {
	Name, Meaning string
	Prompts       []Prompt // what an editor should ask for, in order; at least one
}

// A Prompt asks for one part of a [Marking]. The user may leave it empty.
type Prompt struct {
	Name  string // "commits", "results", "reason" or "needs"
	Label string
	List  bool
}

// A Marking is a request to put a plan in a state.
type Marking struct {
	State               string // the name of one of the marker's states
	By, Results, Reason string
	Commits             []string
	Needs               []string // what would unblock the plan
	Replacements        []string // links to the plans that take its place
	Finished            []string // the numbers of the tasks that are done
	Placeholders        bool     // the user is at the text, and will fill in what is not given
	Now                 time.Time
}
