// Package status holds the words for how far a plan has come, and reads the many ways in
// which authors say them.
package status

import (
	"fmt"
	"slices"
)

// A Status says how far a plan, a phase or a step has come. The empty status is no answer.
// A stored status may be misspelt, so other values than the constants occur.
type Status string

// The vocabulary, which is pentimento's.
const (
	NotStarted Status = "not-started"
	Partial    Status = "partial"
	Complete   Status = "complete"
	Superseded Status = "superseded"
	Unknown    Status = "unknown"
)

// All lists the vocabulary in its customary order.
var All = []Status{NotStarted, Partial, Complete, Superseded, Unknown}

// Valid reports whether the status is in the vocabulary.
func (s Status) Valid() bool { return slices.Contains(All, s) }

// Rank orders the statuses that measure progress, from 0. Every other status ranks -1.
func (s Status) Rank() int { return slices.Index(All[:3], s) }

// Meaning explains the status in a sentence.
func (s Status) Meaning() string { return statusMeanings[s] }

var statusMeanings = map[Status]string{
	NotStarted: "No step is done yet.",
	Partial:    "Work has begun and some of it remains.",
	Complete:   "The work is finished.",
	Superseded: "Another plan took its place. Only ever set by hand.",
	Unknown:    "Nothing in the plan says how far it has come.",
}

// A Tally counts things by their status.
type Tally struct{ Total, Complete, Partial, NotStarted int32 }

// Add counts one more thing.
func (t *Tally) Add(s Status) {
	t.Total++
	switch s {
	case Complete:
		t.Complete++
	case Partial:
		t.Partial++
	case NotStarted:
		t.NotStarted++
	}
}

// Status is what the counted things amount to, or no answer if there are none.
func (t Tally) Status() Status {
	switch {
	case t.Total == 0:
		return ""
	case t.Complete == t.Total:
		return Complete
	case t.Complete+t.Partial > 0:
		return Partial
	}
	return NotStarted
}

// Fraction writes how many of the things are complete, as in "3/5".
func (t Tally) Fraction() string { return fmt.Sprintf("%d/%d", t.Complete, t.Total) }
