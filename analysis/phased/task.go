package phased

import (
	"cmp"
	"slices"
	"strings"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// A Task is all that the convention reads from a task_plan.md and the files beside it.
type Task struct {
	Folder Folder
	Phases []*Phase
	Count  status.Tally // the statuses that the phases state, as a reader sees them
	Script status.Tally // as the language's check-complete.sh counts them

	// Each of these is nil if the plan has no such section.
	goal, nextStep, currentPhase, decisions *templateSection

	modes       modes
	Attestation Attestation

	plan       *plan.Parsed
	outline    *outline.Outline
	language   language
	mentions   []mention // in the Current Phase section
	ledgers    []ledger
	hits       hits
	deviations deviations

	stalePointer string // the id in .active_plan that was passed over in favour of this plan
	hiddenBy     string // for a root plan, the named plan that is active instead
}

// A templateSection is one of those that the skill's template gives every plan.
type templateSection struct {
	outline.Heading
	Lines []outline.Line // what the author wrote: no comments, guidance or placeholders

	placeholders []outline.Line
	leftovers    []source.Span // the placeholders and the guidance
}

func readTask(p *plan.Parsed, phases []*Phase, files plan.Files) *Task {
	o, folder := p.Doc.Outline, FolderOf(p.Path)
	t := &Task{
		Folder: folder, Phases: phases,
		goal: readSection(o, goalNames...), nextStep: readSection(o, "Next Step", "Next Steps"),
		currentPhase: readSection(o, currentPhaseNames...), decisions: readSection(o, decisionsNames...),
		modes: readModes(folder, files), Attestation: readAttestation(folder, files), ledgers: readLedgers(folder, files),
		plan: p, outline: o, language: languageOf(o.Text, phases),
	}
	for _, phase := range phases {
		t.Count.Add(phase.Stated)
	}
	t.compareWithActive(files)
	t.mentions = t.readMentions()
	t.hits = t.language.search(o.Text)
	t.Script = t.language.tally(t.hits)
	t.deviations = t.findDeviations()
	return t
}

// guidance is how the paragraphs open that the original templates leave in a plan.
var guidance = []string{"State the intended end result", "Record the single action", "Name the phase currently"}

func readSection(o *outline.Outline, names ...string) *templateSection {
	// A phase may have a goal of its own, further down in the outline.
	i := slices.IndexFunc(o.Headings, func(h outline.Heading) bool { return h.Level == 2 && o.Says(h.Text, names...) })
	if i < 0 {
		return nil
	}
	section := &templateSection{Heading: o.Headings[i]}
	for _, line := range o.LinesIn(read.OwnBody(o, section.Heading)) {
		switch text := o.In(line.Span); {
		case opensWithAny(text, guidance):
			section.leftovers = append(section.leftovers, line.Span)
		case text[0] == '[' && strings.IndexByte(text, ']') == len(text)-1:
			section.placeholders, section.leftovers = append(section.placeholders, line), append(section.leftovers, line.Span)
		default:
			section.Lines = append(section.Lines, line)
		}
	}
	return section
}

func opensWithAny(text string, openings []string) bool {
	return slices.ContainsFunc(openings, func(opening string) bool { return strings.HasPrefix(text, opening) })
}

// InProgress is the first phase that is in progress, or nil.
func (t *Task) InProgress() *Phase {
	return t.first(func(p *Phase) bool { return p.Stated == status.Partial })
}

// Current is the phase to work on: the one in progress, or else the first that is not complete,
// counting from the one that the Current Phase section names. It is nil when none is left.
func (t *Task) Current() *Phase {
	if p := t.InProgress(); p != nil {
		return p
	}
	from := 0
	if named := t.namedAsCurrent(); len(named) > 0 && named[0].phase != nil {
		from = named[0].phase.Heading.Start
	}
	isLeft := func(p *Phase) bool { return p.Status() != status.Complete }
	return cmp.Or(t.first(func(p *Phase) bool { return p.Heading.Start >= from && isLeft(p) }), t.first(isLeft))
}

// Reached tallies the phases by [Phase.Reached].
func (t *Task) Reached() (tally status.Tally) {
	for _, p := range t.Phases {
		tally.Add(p.Reached())
	}
	return tally
}

func (t *Task) first(wanted func(*Phase) bool) *Phase {
	for _, p := range t.Phases {
		if wanted(p) {
			return p
		}
	}
	return nil
}

func (t *Task) all(wanted func(*Phase) bool) []*Phase {
	return slices.DeleteFunc(slices.Clone(t.Phases), func(p *Phase) bool { return !wanted(p) })
}

// A Phase is one phase as a reader sees it. Its Stated status is empty if it gives none, or one
// that is not among the [Statuses].
type Phase struct {
	plan.Section
	Number string // as written
	Name   string

	word    string           // what stands before the number
	heading *outline.Heading // nil for a phase that is only an item or a row
	at      source.Span      // what decided its status, or else its heading

	// The places where a status can stand, in order of precedence. Each may be empty.
	line   source.Span // "**Status:** complete"
	value  source.Span // the part of that line after the label
	marker source.Span // "[complete]" in the heading, or else in that line
	box    source.Span // "[x]" in a list of the phases
	cell   source.Span // "Done" in a table or a list of the phases

	missingCells int // how many its row lacks, up to and including the cell for its status
}

// hasStatus reports whether the phase says anything of its status, readable or not.
func (p *Phase) hasStatus() bool { return p.Stated != "" || !p.line.Empty() || !p.cell.Empty() }

// IsStopped reports whether the phase has a word such as "blocked" or "skipped" for a status.
func (p *Phase) IsStopped() bool { return p.Stated == "" && p.hasStatus() }

// Reached is how far the phase has come. Its steps answer if it says nothing itself.
func (p *Phase) Reached() status.Status {
	if p.hasStatus() {
		return p.Stated
	}
	return plan.Count(p.Steps).Status()
}

// String names the phase in a message.
func (p *Phase) String() string { return "Phase " + p.Number }

// byItsSteps is the status that the phase's checkboxes suggest.
func (p *Phase) byItsSteps() status.Status {
	return cmp.Or(plan.Count(p.Steps).Status(), status.NotStarted)
}

func (p *Phase) openSteps() []plan.Step { return plan.OpenSteps(p.Steps) }
