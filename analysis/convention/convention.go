// Package convention is what a way of writing plans must provide to be understood, and what it may.
package convention

import (
	"time"

	"planls/analysis/check"
	"planls/analysis/cite"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// A Convention is another tool's way of laying out and writing plans. It may also be a [Grouper],
// a [Namer], a [Starter], a [Marker] or a [Chooser].
type Convention interface {
	Source() plan.Source
	Layout() Layout
	// MayClaim is a quick test of the path alone. It spares ordinary Markdown files a parse.
	MayClaim(path string) bool
	// Claim sees a plan as package read left it. If the plan is the convention's, Claim finishes the
	// model, its source included; if not, it changes nothing and returns nil. The source is already
	// the convention's if the plan lies in a folder that was configured for it.
	Claim(p *plan.Parsed, beside plan.Files) Reading
	// Checks lists the codes that only this convention reports.
	Checks() []*check.Check
}

// Traits are the answers of a [Convention] that never change. It may embed them.
type Traits struct {
	source plan.Source
	layout Layout
	checks []*check.Check
}

// NewTraits describes a convention.
func NewTraits(source plan.Source, layout Layout, checks ...*check.Check) Traits {
	return Traits{source, layout, checks}
}

// Source implements [Convention].
func (t Traits) Source() plan.Source { return t.source }

// Layout implements [Convention].
func (t Traits) Layout() Layout { return t.layout }

// Checks implements [Convention].
func (t Traits) Checks() []*check.Check { return t.checks }

// A Layout is where a convention's files lie and what they are called.
type Layout struct {
	// InProject and InHome are slash-separated globs below a project's root and below the home
	// folder. What they match is still put to Claim.
	InProject, InHome []string
	// Pointer is a JSON file in the project whose PointerKey may name one more folder of its files.
	Pointer, PointerKey string
	// NoPlans is a folder of its tool's that holds no plans, whatever its subfolders are called.
	NoPlans string
	// Owned matches the ends of paths that are its plans whatever they hold, and so are reported if
	// they cannot be read.
	Owned []string
	// Parts names the files in an agent folder that are never plans by themselves.
	Parts []string

	Suffixes, Generic, Folders []string // see [naming.Scheme]

	// Unmovable says why "planls archive" must leave its plans where they are, naming the tool's own
	// command if it has one, as in "run openspec archive ID". "ID" stands for the plan's name.
	Unmovable string
}

// A Reading is what a convention made of one plan. It may also be an [Actor], a [Completer], a [Citer],
// a [Setter], a [Leaver] or a [Briefer].
type Reading interface {
	// Check reports what is wrong in the convention's terms.
	Check(*check.Report)
}

// A Grouper is a convention whose plans have several files. Its Claim lists them in the plan's Parts.
type Grouper interface {
	// Lead names the leading file of the plan that another file is a part of, or returns "". If it is
	// not sure, another convention that claims the file comes first.
	Lead(path string, beside plan.Files) (lead string, sure bool)
}

// A Mover is a [Grouper] that can take a plan out of the way of a file that another convention holds.
type Mover interface {
	MoveAway(lead string, beside plan.Files) []edit.Fix
}

// A Namer is a convention whose plans are not named after their files or folders as they stand.
type Namer interface {
	// Name is the id of the plan at a place, or "" to leave that to the usual rule.
	Name(plan.Place) string
}

// A Starter is a convention that can start new plans.
type Starter interface {
	Templates() []Template
}

// An Actor is a reading that offers operations of its own.
type Actor interface {
	Actions(doc *plan.Document, at source.Span, beside plan.Files, now time.Time) []edit.Fix
}

// A Completer is a reading that suggests what to write.
type Completer interface {
	// Complete also says what a choice would replace.
	Complete(doc *plan.Document, offset int) (source.Span, []plan.Choice)
}

// A Citer is a reading whose files cite tasks and requirements by id.
type Citer interface {
	// Labels lists every definition and citation, and those outside the plan that it cites.
	Labels(beside plan.Files) cite.Labels
}

// A Setter is a reading whose plans have their own word for a status or an intent, such as a suffix.
type Setter interface {
	// Set returns the fewest edits that bring that word in line, which may be none. An [edit.Replace]
	// may name a file that several plans share. Whatever the plan does not say by itself afterwards is
	// stored for it.
	Set(to Setting, beside plan.Files) ([]edit.Edit, error)
}

// A Leaver is a reading whose tool keeps a note of the plan elsewhere, such as that it is the one in play.
type Leaver interface {
	// Leave returns the edits that go with moving the plan into an archive.
	Leave(beside plan.Files) []edit.Edit
}

// A Setting is what a user asks a plan to be. Either part may be empty.
type Setting struct {
	Status status.Status
	Intent status.Intent
	Now    time.Time
}
