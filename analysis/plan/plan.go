// Package plan is the one model that every kind of plan fills.
package plan

import (
	"reflect"
	"strings"
	"time"

	"planls/analysis/header"
	"planls/analysis/outline"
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
	Path       string // absolute
	Source     Source
	Root       string // the project's folder; empty for the user's own folders
	Repository string // for a worktree, its repository's name
	Agent      bool   // it lies in an agent folder
	Candidate  bool   // it is a plan only if its name or content says so
}

// A Plan is the summary of one file, small enough to keep for thousands. Its strings are
// copies, so that the text can be dropped along with the document.
type Plan struct {
	Place
	Name     string    // the id, before any qualifying
	ModTime  time.Time // of the file on disk
	Size     int64     // of the file on disk
	Title    string    // printable; empty if there is none
	TitleAt  source.Range
	Stored   Stored
	Measured Signal // what the steps add up to
	Progress status.Tally
	Phases   status.Tally
	Refs     []Ref
	Words    Words
	Topics   Topics
	Tasks    int32 // how many sections it calls phases or tasks
	HasSteps bool  // it has something to show on a timeline

	Conventional bool // it is edited in its convention's terms and never gains frontmatter
	Attested     bool // any edit breaks an attestation
	Guarded      bool // losing progress to an outside write is worth a finding

	*Details
	Doc *Document // nil once the plan is summarised
}

// Details are what most plans lack. Summaries without any share one empty value, which
// nearly halves their size, so they must not change once the plan is parsed.
type Details struct {
	Declared Signal        // what the author says
	State    string        // a convention's own word
	Ending   *Ending       // nil unless the state is final
	Implied  status.Intent // what the state implies, where no intent is stored

	Mentions   []Mention // in the preamble of a plan in an agent folder
	Commits    []Commit
	CursorName string // pairs the plan with a transcript

	CompanionOf string   // for a file that only accompanies a plan, that plan's path
	Companions  []string // paths

	Unreadable string    // why the file could not be read
	Ignored    []string  // codes that the file silences, sorted
	Findings   []Finding // those that the file's own text gives
}

var noDetails Details

// Expected stands in for the plan at a place until it is read.
func Expected(place Place) *Plan {
	return &Plan{Place: place, Name: place.BaseID(), Details: &noDetails}
}

// A Document is the detail behind a plan, kept only while it is open or being edited.
type Document struct {
	Text     string
	Lines    *source.Lines
	Header   *header.Header
	Outline  *outline.Outline
	Heading  *outline.Heading // the title, if the body has one
	Sections []Section
	Measured []Step // the steps that decided the plan's progress
	Boxes    []Step // one for each of the outline's boxes

	// Detail is whatever the plan's convention wants to remember for its checks and actions.
	Detail any
}

// A Signal is a status together with the evidence for it.
type Signal struct {
	Status status.Status // empty if nothing answered
	From   string        // one of the From constants
	At     source.Range
}

// The signals that can decide a status, as they are named in JSON.
const (
	FromPin         = "pinned"
	FromStored      = "stored"
	FromSuffix      = "suffix"
	FromFrontmatter = "frontmatter"
	FromStatusLine  = "status-line"
	FromFolder      = "folder"
	FromProgress    = "progress-section"
	FromTodos       = "todos"
	FromPhases      = "phases"
	FromBoxes       = "checkboxes"
	FromTaskFile    = "task-file"
)

var signalNames = map[string]string{
	FromPin:         "a pin",
	FromStored:      "the stored status",
	FromSuffix:      "the file name",
	FromFrontmatter: "the frontmatter",
	FromStatusLine:  "the status line",
	FromFolder:      "the folder",
	FromProgress:    "'## Progress'",
	FromTodos:       "todos",
	FromPhases:      "phase statuses",
	FromBoxes:       "body checkboxes",
	FromTaskFile:    "task.md",
}

// Name is the signal in a few words, for use in a sentence.
func (s Signal) Name() string { return signalNames[s.From] }

// A Commit is a git commit that a plan lists.
type Commit struct {
	Hash string
	At   source.Range
}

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

// Status is the plan's status and the signal that decided it. With none, it is unknown.
func (p *Plan) Status() Signal {
	stored := Signal{Status: p.Stored.Status(), From: FromStored, At: p.Stored.Field(KeyStatus).At}
	derived := p.Derived()
	switch {
	case p.Explicit() && p.Stored.Pinned():
		stored.From = FromPin
		return stored
	case p.Explicit(), stored.Status != "" && !stored.Status.Valid(), stored.Status.Rank() > derived.Status.Rank():
		return stored
	case derived.Status == "":
		return Signal{Status: status.Unknown}
	}
	return derived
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

// Range locates a span of the plan's document.
func (p *Plan) Range(s source.Span) source.Range { return p.Doc.Lines.Range(s) }

// InHead reports whether a span touches the header or the title, which stand for the whole plan.
func (p *Plan) InHead(s source.Span) bool {
	h := p.Doc.Header
	return h.Present && s.Start < h.Span.End || source.LineAt(p.Doc.Text, p.TitleAt.Span().Start).Touches(s)
}

// AtEnd reports whether a span reaches the last line that has any text, after which a block would go.
func (p *Plan) AtEnd(s source.Span) bool {
	text := p.Doc.Text
	return s.End >= source.LineAt(text, source.Span{End: len(text)}.Trim(text).End).Start
}

// Summarize drops the document, and the fixes that refer to it.
func (p *Plan) Summarize() {
	p.Doc = nil
	for i := range p.Findings {
		p.Findings[i].Remedy = nil
	}
	if reflect.ValueOf(p.Details).Elem().IsZero() {
		p.Details = &noDetails
	}
}

// IsBehind reports whether the plan has fewer ticks or complete phases than another version of it.
func (p *Plan) IsBehind(other *Plan) bool {
	return p.Progress.Complete < other.Progress.Complete || p.Phases.Complete < other.Phases.Complete
}

// IsBlank reports whether the document holds nothing but white space.
func (d *Document) IsBlank() bool {
	return strings.TrimSpace(strings.TrimPrefix(d.Text, source.BOM)) == ""
}

// IsTitle reports whether a heading is the document's title.
func (d *Document) IsTitle(h outline.Heading) bool {
	return d.Heading != nil && d.Heading.Line == h.Line
}

// Open lists the unfinished steps among those that were measured.
func (d *Document) Open() []Step { return OpenSteps(d.Measured) }

// Measure decides the plan's progress from a list of steps, and reports whether there were any.
func (p *Plan) Measure(from string, steps []Step, at source.Span) bool {
	p.Progress, p.Doc.Measured, p.Measured = Count(steps), steps, Signal{}
	if len(steps) > 0 {
		p.Measured = Signal{Status: p.Progress.Status(), From: from, At: p.Range(at)}
	}
	return len(steps) > 0
}
