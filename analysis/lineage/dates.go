package lineage

import (
	"path/filepath"
	"time"

	"planls/analysis/calendar"
	"planls/analysis/plan"
)

// A file's time moves with every edit and checkout, so it dates a plan only where nothing else does.

// Started is the earlier of the plan's first commit and the start that its session or its header records.
// With neither it is the file's time.
func (n *Node) Started() time.Time {
	started, known := n.recordedStart()
	switch committed := n.Evidence().Created; {
	case !committed.IsZero() && (!known || committed.Before(started)):
		return committed
	case known:
		return started
	}
	return n.ModTime
}

func (n *Node) recordedStart() (time.Time, bool) {
	if started := n.Trace().Started; !started.IsZero() {
		return started, true
	}
	if field := n.Stored.Field(plan.KeyStarted); field.Ours() {
		started, err := time.Parse(time.RFC3339Nano, field.Value)
		return started, err == nil
	}
	return time.Time{}, false
}

// Born is the earliest sign of the plan outside git, from which a repository's history is judged.
// That may be only a day that it states. Seen is when it surely existed: its session's start, or
// else its file's time. A stated day yields to a known start on that day.
func (n *Node) Born() (born, seen time.Time) {
	seen, known := n.recordedStart()
	for _, visit := range n.Trace().History {
		if !known && visit.What == plan.Authored {
			seen, known = visit.When, true
		}
	}
	if !known {
		seen = n.ModTime
	}
	born = seen
	for _, stated := range [...]func() (time.Time, bool){n.storedDay, n.namedDay} {
		if day, ok := stated(); ok && day.Before(born) && (!known || calendar.LocalDay(day) != calendar.LocalDay(born)) {
			born = day
		}
	}
	return born, seen
}

// Modified is the last commit of a plan that has not changed since. Otherwise it is the later of the
// file's time and the end of the plan's own session.
func (n *Node) Modified() time.Time {
	if git := n.Evidence(); !git.Modified.IsZero() && git.Saved.Equal(n.ModTime) {
		return git.Modified
	}
	if ended := n.Trace().Ended; ended.After(n.ModTime) {
		return ended
	}
	return n.ModTime
}

// Created is the stored day, or else the derived one, as YYYY-MM-DD.
func (n *Node) Created() string {
	if day, ok := n.storedDay(); ok {
		return day.Format(time.DateOnly)
	}
	day, _ := n.derivedCreated()
	return day
}

// derivedCreated is the date that a project's plan is named after, or else the day it started.
// In a repository that is known only from git, since a file's time may be that of the checkout.
func (n *Node) derivedCreated() (day string, known bool) {
	if day, ok := n.namedDay(); ok {
		return day.Format(time.DateOnly), true
	}
	return calendar.LocalDay(n.Started()), n.Root == "" || !n.Evidence().Created.IsZero() || !n.graph.world.Exists(filepath.Join(n.Root, ".git"))
}

// namedDay is the date that a project's plan is named after.
func (n *Node) namedDay() (time.Time, bool) {
	if n.Agent {
		return time.Time{}, false
	}
	day, _, ok := calendar.DayInName(n.Name)
	return day, ok
}

func (n *Node) storedDay() (time.Time, bool) {
	return calendar.ParseDay(n.Stored.Field(plan.KeyCreated).Value)
}

// startedBefore orders two plans. A file's time moves with every edit and checkout, so where a
// transcript is missing, days that differ count for more. A derived day counts like a stored one,
// or storing it would change the order.
func (n *Node) startedBefore(other *Node) bool {
	if n.Trace().Started.IsZero() || other.Trace().Started.IsZero() {
		if mine, theirs := n.Created(), other.Created(); mine != theirs {
			return mine < theirs
		}
	}
	return n.Started().Before(other.Started())
}
