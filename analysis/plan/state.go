package plan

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
