package convention

import (
	"strings"

	"planls/analysis/briefing"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A Session is an agent, or a user's command, at work in a directory.
type Session struct {
	ID     string // the agent's; may be empty
	Dir    string
	Home   string
	Getenv func(string) string

	Project  func(dir string) string     // the root of the project around a folder
	Files    func(dir string) plan.Files // that project's files, less the links that leave it
	RealPath func(path string) string
}

// A Chooser is a convention that chooses one active plan for a directory. Hooks ask around every
// tool call, so it goes by which files exist, and reads no plan.
type Chooser interface {
	// Active is the plan that an agent is shown. The error says why there is none.
	Active(Session) (Active, error)
	// AtHand lists the files that a command may mean when it is given no plan, the likeliest first.
	// The error is for a choice of the user's that cannot be met.
	AtHand(Session) ([]string, error)
}

// Active is a plan in play. If its place is a candidate, it is passed over unless it proves to be
// the convention's.
type Active struct {
	plan.Place
	Dir     string   // where the sessions that work on it are started
	Journal []string // the files in which its progress is kept
	Notes   []string // any others that the agent writes as it goes

	EachTurn bool   // it is shown at each prompt, and may be a [Reciter] or a [Gate]
	Compacts bool   // the agent and the user are told when it is time to compact
	Notice   string // what the agent is told in its place, if there is an error
}

// Absent is the error of a [Chooser] where nobody uses its convention, so that nothing is amiss.
type Absent string

func (a Absent) Error() string { return string(a) }

// A Briefer is a reading that has its own way of showing a plan to an agent. A [Chooser]'s readings must all be Briefers.
type Briefer interface {
	Brief(BriefRequest) Briefing
	// Explain tells the user what becomes of the plan while it is active.
	Explain(files plan.Files, getenv func(string) string) []Remark
}

// A BriefRequest asks for a [Briefing].
type BriefRequest struct {
	Files  plan.Files
	Getenv func(string) string
	Limit  int              // in characters
	Active bool             // it is the plan in play
	Shown  plan.Headway     // how far it had come when an agent last saw it
	Landed briefing.Excerpt // what the repository shows of it, if that is known
}

// A Briefing is a plan as an agent is given it.
type Briefing struct {
	Text    string
	Warns   bool     // the text has a warning, which is due even if the plan is finished
	Guarded bool     // the plan's headway should be remembered for the next request
	Hides   []string // files that no other convention may show in its stead
}

// A Remark is one line of "planls doctor".
type Remark struct {
	Subject string // empty for the plan itself
	Detail  string
	Fault   bool
}

// A Reciter is a reading with a short briefing to go before each tool call.
type Reciter interface {
	Recite(files plan.Files) string
}

// A Gate is a reading that may keep an agent from stopping.
type Gate interface {
	// Stop is told whether the turn has already been prolonged.
	Stop(files plan.Files, getenv func(string) string, continuing bool) Verdict
}

// A Verdict is the answer to an agent that is about to stop.
type Verdict struct {
	Block   bool
	Message string      // for the agent if it is blocked, and otherwise for the user; may be empty
	Record  []edit.Edit // what to store before blocking
}

// SafeName keeps what the conventions' scripts allow in a file's name: ASCII letters, digits, "_" and "-".
func SafeName(name string) string {
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !source.IsAlphanumeric(r) && r != '_' && r != '-' }), "")
}
