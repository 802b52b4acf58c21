package plan

import "planls/analysis/status"

// A Signal is a status together with the evidence for it.
type Signal struct {
	Status status.Status // empty if nothing answered
	From   string        // one of the From constants
	At     Location
}

// The signals that can decide a status, as they are named in JSON.
const (
	FromPin          = "pinned"
	FromStored       = "stored"
	FromSuffix       = "suffix"
	FromFrontmatter  = "frontmatter"
	FromStatusLine   = "status-line"
	FromFolder       = "folder"
	FromProgress     = "progress-section"
	FromTodos        = "todos"
	FromPhases       = "phases"
	FromBoxes        = "checkboxes"
	FromTaskFile     = "task-file"
	FromSummaries    = "summaries"
	FromVerification = "verification"
	FromSprint       = "sprint-status"
	FromLedger       = "ledger"
	FromPlans        = "plans" // those that implement a design
	FromRepository   = "repository"
)

var signalNames = map[string]string{
	FromPin:          "a pin",
	FromStored:       "the stored status",
	FromSuffix:       "the file name",
	FromFrontmatter:  "the frontmatter",
	FromStatusLine:   "the status line",
	FromFolder:       "the folder",
	FromProgress:     "'## Progress'",
	FromTodos:        "todos",
	FromPhases:       "phase statuses",
	FromBoxes:        "body checkboxes",
	FromTaskFile:     "task.md",
	FromSummaries:    "its summaries",
	FromVerification: "its verification",
	FromSprint:       "sprint-status.yaml",
	FromLedger:       "the ledger of its run",
	FromPlans:        "the plans that implement it",
	FromRepository:   "the repository",
}

// Name is the signal in a few words, for use in a sentence.
func (s Signal) Name() string { return signalNames[s.From] }

// Explicit reports whether the stored status stands whatever the text says.
func (p *Plan) Explicit() bool {
	stored := p.Stored.Status()
	return stored == status.Superseded || stored != "" && p.Stored.Pinned()
}

// Derived is the higher of what the plan declares and what it measures.
func (p *Plan) Derived() Signal {
	if p.Declared.Status != "" && p.Declared.Status.Rank() >= p.Measured.Status.Rank() {
		return p.Declared
	}
	return p.Measured
}

// Status is the plan's status by its own files, and the signal that decided it. With none, it is unknown.
func (p *Plan) Status() Signal {
	field := p.Stored.Field(KeyStatus)
	stored, derived := Signal{Status: p.Stored.Status(), From: FromStored, At: field.At}, p.Derived()
	switch {
	case p.Explicit() && p.Stored.Pinned():
		stored.From = FromPin
		return stored
	case p.Explicit(), stored.Status != "" && !stored.Status.Valid():
		return stored
	case stored.Status.Rank() > derived.Status.Rank() && !p.Stored.Recorded():
		return stored
	case derived.Status == "":
		return Signal{Status: status.Unknown}
	}
	return derived
}

// Headway is how far a plan has come.
type Headway struct{ Ticks, Phases int32 }

// Headway counts the plan's ticked steps and complete phases.
func (p *Plan) Headway() Headway { return Headway{p.Progress.Complete, p.Phases.Complete} }

// Lost is what the plan lacks of the headway of an earlier version.
func (p *Plan) Lost(before Headway) Headway {
	now := p.Headway()
	return Headway{max(0, before.Ticks-now.Ticks), max(0, before.Phases-now.Phases)}
}

// IsBehind reports whether the plan has fewer ticks or complete phases than another version of it.
func (p *Plan) IsBehind(other *Plan) bool { return p.Lost(other.Headway()) != Headway{} }

// IsOver reports whether the plan is finished or dropped by its own files or its owner's word. What
// the repository suggests does not count.
func (p *Plan) IsOver() bool {
	own := p.Status().Status
	return own == status.Complete || own == status.Superseded || p.Intent() == status.Abandoned
}
