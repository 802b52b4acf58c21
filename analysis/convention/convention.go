// Package convention is what a way of writing plans must provide to be understood.
package convention

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A Convention is another tool's way of laying out and writing plans.
type Convention struct {
	Source plan.Source

	// InProject and InHome say where its files are looked for, as slash-separated globs below
	// a project's root and below the home folder. What they match is still put to Claim.
	InProject, InHome []string

	// MayClaim is a quick test of the path alone. It spares ordinary Markdown files a parse.
	MayClaim func(path string) bool
	// Owns reports whether the path alone makes a file the convention's, so that it is reported
	// if it cannot be read.
	Owns func(path string) bool

	// Claim sees a plan as [read.Plan] left it. If the file is the convention's, Claim finishes
	// the model and returns true; for a companion it sets CompanionOf. The plan's source is
	// already the convention's if it lies in a folder that was configured for it.
	Claim func(p *plan.Plan, beside plan.Files) bool

	// Checks run only on the files that it claimed, companions included.
	Checks []*check.Check
	// Shared reports, on those same files, the findings whose codes are in [check.Common].
	Shared func(p *plan.Plan, r *check.Report)
	// Contested reports on a file that MayClaim accepts and any convention claimed, where two
	// tools use one name.
	Contested func(p *plan.Plan, r *check.Report)

	// Actions lists the operations on offer at a place in a plan that has its document.
	Actions func(n *lineage.Node, at source.Span, beside plan.Files, now time.Time) []edit.Fix

	// Complete suggests what to write at an offset in a plan that has its document, and says
	// what a choice would replace.
	Complete func(p *plan.Plan, offset int) (source.Span, []plan.Choice)

	// Instead says what to use in place of "planls set", as in "planls phase N STATUS".
	Instead string

	// Templates are the kinds of new plan that it can start.
	Templates []Template

	// Lifecycle is set if its plans end by being marked with a state.
	Lifecycle *Lifecycle
}

// A Lifecycle is the states that a convention's plans can be put in.
type Lifecycle struct {
	States []State
	// CanMark says why a plan cannot change state. It needs no document.
	CanMark func(p *plan.Plan) error
	// Admits reports whether marking would make a plan of no convention one of these.
	Admits func(p *plan.Plan) bool
	// Mark returns the edits that put a plan, which has its document, in a state.
	Mark func(p *plan.Plan, m Marking) ([]edit.Edit, error)
}

// A State is one that a plan can be marked with.
type State struct {
	Name, Meaning string
	Asks          string // what an editor should ask for first: "reason", "commits" or nothing
}

// A Marking is a request to put a plan in a state.
type Marking struct {
	State, By, Results, Reason string
	Commits                    []string
	Needs                      []string // what would unblock the plan
	Replacements               []string // links to the plans that take its place
	Finished                   []string // the numbers of the tasks that are done
	Now                        time.Time
}

// A Template starts a new plan.
type Template struct {
	Name        string // as given to "planls new --kind"
	Description string
	Options     []Option
	// Start returns the path of the plan and the edits that bring it about. Edits for a plan
	// that already exists are wrapped in a [edit.On].
	Start func(request NewPlan, files plan.Files) (path string, edits []edit.Edit, err error)
}

// An Option is a choice that a template offers. It becomes a flag of "planls new".
type Option struct {
	Name, Usage string
	Switch      bool     // it takes no value, and is "true" when it is on
	Folder      bool     // it names the folder for the plan
	Values      []string // all that it may be, if there is such a list
}

// Accepts says why the template cannot take some options, given by name.
func (t Template) Accepts(options map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(options)) {
		i := slices.IndexFunc(t.Options, func(o Option) bool { return o.Name == name })
		if i < 0 {
			return fmt.Errorf("kind '%s' has no option '%s'", t.Name, name)
		}
		if values := t.Options[i].Values; values != nil && !slices.Contains(values, options[name]) {
			return fmt.Errorf("%s '%s' is not one of %s", name, options[name], check.Join(values))
		}
	}
	return nil
}

// NamesFolder reports whether the user, rather than the template, says where the plan goes.
func (t Template) NamesFolder(options map[string]string) bool {
	return slices.ContainsFunc(t.Options, func(o Option) bool { return o.Folder && options[o.Name] != "" })
}

// NewPlan is a request for a new plan.
type NewPlan struct {
	Title   string
	Root    string // the project
	Home    string
	Now     time.Time
	Random  string            // 16 hex digits
	Options map[string]string // the template's own, by the name of their flag
}
