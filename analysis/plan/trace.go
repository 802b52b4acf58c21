package plan

import "time"

// A Trace is what agents' transcripts say about one plan. The zero value says nothing.
type Trace struct {
	Project        string    // of the session that wrote the plan
	Dir            string    // that project's repository, or else its directory; it may be gone
	InWorktree     bool      // the session worked in a linked work tree of it that is still there
	Started, Ended time.Time // of the plan's own session
	Prompt         []Mention // in that session's first prompt
	History        []Visit   // in order of first touch
}

// A Visit is everything that one session did to a plan.
type Visit struct {
	When    time.Time // the first touch
	What    Involvement
	Session string
	Touches int

	SessionID string // what "claude --resume" takes
}

// Involvement is how much a session had to do with a plan.
type Involvement string

// The kinds of involvement, strongest first.
const (
	Authored Involvement = "authored"
	Worked   Involvement = "worked"
	OnlyRead Involvement = "read"
)

// Sessions counts the sessions that had the given involvement.
func (t Trace) Sessions(what Involvement) int {
	n := 0
	for _, visit := range t.History {
		if visit.What == what {
			n++
		}
	}
	return n
}
