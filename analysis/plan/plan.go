// Package plan is the one model that every kind of plan fills.
package plan

import (
	"reflect"
	"slices"
	"time"

	"planls/analysis/source"
	"planls/analysis/status"
)

// MaxBytes is the size past which a file is not read as a plan.
const MaxBytes = 2 << 20

// A Source is the tool or convention that a plan comes from.
type Source string

// The sources that follow no convention of their own. Each convention adds its name.
const (
	Claude      Source = "claude"
	Cursor      Source = "cursor"
	Antigravity Source = "antigravity"
	Gemini      Source = "gemini"
	Copilot     Source = "copilot"
	OpenCode    Source = "opencode"
	Windsurf    Source = "windsurf"
	Factory     Source = "factory"
	Project     Source = "project"
)

// Agents lists the sources that have an agent folder, pentimento's first and in its order.
var Agents = []Source{Claude, Cursor, Antigravity, Gemini, Copilot, OpenCode, Windsurf, Factory}

// Sweeper names the agent that deletes a source's old plans.
func (s Source) Sweeper() string {
	if s == Gemini {
		return "Gemini CLI"
	}
	return "Claude Code"
}

// A Place is what is known of a plan before it is read.
type Place struct {
	Path       string // absolute; of the leading file, if the plan has several
	Source     Source
	Root       string // the project's folder; empty for the user's own folders
	Repository string // for a worktree, its repository's name
	Agent      bool   // it lies in an agent folder
	Candidate  bool   // it is a plan only if its name or content says so
}

// A Location is a range in one of a plan's files.
type Location struct {
	Path string
	source.Range
}

// A Plan is the summary of one or more files, small enough to keep for thousands. It is plain data
// that never changes once it is read. Its strings are copies, so that the text can be dropped.
type Plan struct {
	Place
	Name     string    // the id, before any qualifying
	ModTime  time.Time // of the file on disk
	Size     int64     // of the file on disk
	Title    string    // printable; empty if there is none
	TitleAt  Location
	Stored   Stored
	Measured Signal // what the steps add up to
	Progress status.Tally
	Phases   status.Tally
	Refs     []Ref
	Words    Words
	Topics   Topics
	Tasks    int32 // how many sections it calls phases or tasks
	HasSteps bool  // it has something to show on a timeline

	NextStep  string // see [Documents.UpNext]
	HeaderEnd int32  // where the leading file's body starts

	NoHeader bool // its tool would not expect frontmatter, so it never gains any
	Attested bool // any edit breaks an attestation
	Guarded  bool // losing progress to an outside write is worth a finding

	*Details
}

// Details are what most plans lack. Summaries without any share one empty value, which
// nearly halves their size, so they must not change once the plan is parsed.
type Details struct {
	Declared Signal        // what the author says
	State    string        // a convention's own word
	Ending   *Ending       // nil unless the state is final
	Implied  status.Intent // what the state or the status line implies, where no intent is stored
	OwnState bool          // its own tool keeps the state as it works, so the repository's verdict is only shown
	Halted   bool          // its status line says that it is blocked or abandoned
	Checking bool          // it is begun, and its open steps only verify the work

	Mentions   []Mention // in the preamble of a plan in an agent folder
	Commits    []Commit
	CursorName string // pairs the plan with a transcript

	Parts []string // the paths of its other files, such as the findings.md beside a task_plan.md

	Unreadable string    // why the file could not be read
	Ignored    []string  // codes that the file silences, sorted
	Findings   []Finding // those that the file's own text gives
}

var noDetails Details

// The states that a convention may give a plan. All but the first are final.
const (
	StateActive    = "active"
	StateDone      = "done"
	StateBlocked   = "blocked"
	StateAbandoned = "abandoned"
)

// States lists them in their customary order.
var States = []string{StateActive, StateDone, StateBlocked, StateAbandoned}

// An Ending is what a plan records of how it came to its final state. Any part may be empty.
type Ending struct {
	Day        string // YYYY-MM-DD
	By, Reason string
}

// A Commit is a git commit that a plan lists.
type Commit struct {
	Hash string
	At   Location
	Item source.Span // the list item that it has to itself, if any
}

// Intent is what the user means to do with the plan.
func (p *Plan) Intent() status.Intent {
	switch stored := p.Stored.Intent(); {
	case stored != "" && stored != status.Unset:
		return stored
	case p.Implied != "":
		return p.Implied
	}
	return status.Unset
}

// Compact lets a plan with no details share the empty ones.
func (p *Plan) Compact() {
	if p.Details == nil || reflect.ValueOf(p.Details).Elem().IsZero() {
		p.Details = &noDetails
	}
}

// Files lists the paths of all the plan's files, the leading one first.
func (p *Plan) Files() []string { return append([]string{p.Path}, p.Parts...) }

// HasFile reports whether a path is one of [Plan.Files].
func (p *Plan) HasFile(path string) bool { return path == p.Path || slices.Contains(p.Parts, path) }
