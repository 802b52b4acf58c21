package lineage

import (
	"cmp"
	"path/filepath"
	"time"

	"planls/analysis/plan"
)

// A Node is a plan among the others. It stays the same while its plan is edited.
type Node struct {
	*plan.Plan

	graph   *Graph
	place   plan.Place // as expected; reading may refine the plan's own
	unread  bool
	removed bool

	id           string
	trace        *plan.Trace // nil if the transcripts say nothing
	claim        Link
	cut          bool // its claim is a guess that would close a loop
	inLoop       bool
	children     []*Node
	supersededBy []*Node // the plans that say they supersede it
	threadTags   []string

	named, traced, claimed, settled, threaded epoch // when each of the above was worked out
}

// Graph returns the graph that the node belongs to.
func (n *Node) Graph() *Graph { return n.graph }

// read makes sure the plan is read, and reports whether it is still in the graph.
func (n *Node) read() bool {
	if n.unread {
		n.graph.Put(n.Path, n.graph.world.Read(n.place))
	}
	return !n.removed
}

// isPlan reads the node, and reports whether it is a plan in its own right.
func (n *Node) isPlan() bool { return n.read() && n.CompanionOf == "" }

// Label is the plan's title, or its id if it has none.
func (n *Node) Label() string {
	if n.Title != "" {
		return n.Title
	}
	return n.ID()
}

// Trace is what the transcripts say about the plan.
func (n *Node) Trace() plan.Trace {
	if n.traced != n.graph.claims {
		n.traced, n.trace = n.graph.claims, nil
		if trace := n.graph.world.Trace(n); trace.Project != "" || !trace.Started.IsZero() || len(trace.Prompt)+len(trace.History) > 0 {
			n.trace = new(trace)
		}
	}
	if n.trace == nil {
		return plan.Trace{}
	}
	return *n.trace
}

// UniqueCursorName is the plan's name if no other Cursor plan shares it, or else "".
func (n *Node) UniqueCursorName() string {
	g := n.graph
	if g.cursorNames == nil {
		names := map[string]int{}
		for _, other := range g.nodes {
			if other.Agent && other.Source == plan.Cursor {
				names[other.CursorName]++
			}
		}
		g.cursorNames = names
	}
	if g.cursorNames[n.CursorName] > 1 {
		return ""
	}
	return n.CursorName
}

// Project is the stored project, or else the derived one. A stored "" means none.
func (n *Node) Project() string {
	if stored := n.Stored.Field(plan.KeyProject); stored.Value != "" || stored.Blank {
		return stored.Value
	}
	return n.DerivedProject()
}

// DerivedProject is the name of the project that the plan lies in, or that wrote it.
func (n *Node) DerivedProject() string {
	if n.Root != "" {
		return cmp.Or(n.Repository, filepath.Base(n.Root))
	}
	return n.Trace().Project
}

// Started is when the plan's own session began, or else the file's time.
func (n *Node) Started() time.Time {
	if started := n.Trace().Started; !started.IsZero() {
		return started
	}
	return n.ModTime
}

// Modified is the later of the file's time and the end of the plan's own session.
func (n *Node) Modified() time.Time {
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
	return n.derivedCreated()
}

// derivedCreated is the date that a project's plan is named after, or else the day it started.
func (n *Node) derivedCreated() string {
	if day, ok := n.namedDay(); ok {
		return day.Format(time.DateOnly)
	}
	return plan.LocalDay(n.Started())
}

// namedDay is the date that a project's plan is named after.
func (n *Node) namedDay() (time.Time, bool) {
	if n.Agent {
		return time.Time{}, false
	}
	return plan.ParseDay(n.Name[:min(len(n.Name), len(time.DateOnly))])
}

func (n *Node) storedDay() (time.Time, bool) {
	return plan.ParseDay(n.Stored.Field(plan.KeyCreated).Value)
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

// WithCompanions lists the plan's own file, and then those that accompany it.
func (n *Node) WithCompanions() []*Node {
	files := []*Node{n}
	for _, path := range n.Companions {
		if companion := n.graph.At(path); companion != nil && companion.CompanionOf == n.Path {
			files = append(files, companion)
		}
	}
	return files
}
