package status

import "slices"

// An Intent is what the user means to do with a plan. Like a status, it may be misspelt.
type Intent string

// The intents, which are pentimento's.
const (
	Active    Intent = "active"
	Queued    Intent = "queued"
	Someday   Intent = "someday"
	Abandoned Intent = "abandoned"
	Unset     Intent = "unset"
)

// Intents lists the intents in their customary order.
var Intents = []Intent{Active, Queued, Someday, Abandoned, Unset}

// Valid reports whether the intent is in the vocabulary.
func (i Intent) Valid() bool { return slices.Contains(Intents, i) }

// Starred reports whether the plan is being worked on or is next in line.
func (i Intent) Starred() bool { return i == Active || i == Queued }

// Meaning explains the intent in a sentence.
func (i Intent) Meaning() string { return intentMeanings[i] }

var intentMeanings = map[Intent]string{
	Active:    "Being worked on now.",
	Queued:    "Next in line.",
	Someday:   "Worth keeping, with no date.",
	Abandoned: "Will not be taken further.",
	Unset:     "Nobody has said.",
}
