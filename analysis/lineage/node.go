package lineage

import (
	"cmp"
	"path/filepath"
	"reflect"
	"time"

	"planls/analysis/plan"
)

// A Node is a plan among the others of one graph, in which it is the plan's only node.
type Node struct {
	*plan.Plan

	graph      *Graph
	i          int32
	threadTags lazy[[]string]
}

// Graph returns the graph that the node belongs to.
func (n *Node) Graph() *Graph { return n.graph }

// File is the leading file, as the graph was given it.
func (n *Node) File() File { return n.graph.files.at(n.i) }

// Label is the plan's title, or its id if it has none.
func (n *Node) Label() string {
	if n.Title != "" {
		return n.Title
	}
	return n.ID()
}

var noTrace plan.Trace

// Trace is what the transcripts say about the plan.
func (n *Node) Trace() *plan.Trace {
	if n.i == none {
		return &noTrace
	}
	memo := &n.graph.links.traces[n.i]
	if memo.Load() == nil {
		kept := &noTrace
		if trace := n.graph.world.Trace(n); !reflect.ValueOf(&trace).Elem().IsZero() {
			kept = new(trace)
		}
		memo.Store(kept)
	}
	return memo.Load()
}

// UniqueCursorName is the plan's name if no other Cursor plan shares it, or else "".
func (n *Node) UniqueCursorName() string {
	g := n.graph
	counts := g.links.cursorNames.get(func() map[string]int {
		counts := map[string]int{}
		for f := range g.files.all() {
			if place := f.Place(); place.Agent && place.Source == plan.Cursor && f.Plan() != nil {
				counts[f.Plan().CursorName]++
			}
		}
		return counts
	})
	if counts[n.CursorName] > 1 {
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

// Started is when the plan's own session began, or else the stored time, or else the file's.
func (n *Node) Started() time.Time {
	if started := n.Trace().Started; !started.IsZero() {
		return started
	}
	if field := n.Stored.Field(plan.KeyStarted); field.Ours() {
		if started, err := time.Parse(time.RFC3339Nano, field.Value); err == nil {
			return started
		}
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
	day, _ := n.derivedCreated()
	return day
}

// derivedCreated is the date that a project's plan is named after, or else the day it started.
// That is not known from a file's time in a repository, where it may be the time of the checkout.
func (n *Node) derivedCreated() (day string, known bool) {
	if day, ok := n.namedDay(); ok {
		return day.Format(time.DateOnly), true
	}
	return plan.LocalDay(n.Started()), n.Root == "" || !n.graph.world.Exists(filepath.Join(n.Root, ".git"))
}

// namedDay is the date that a project's plan is named after.
func (n *Node) namedDay() (time.Time, bool) {
	if n.Agent {
		return time.Time{}, false
	}
	day, _, ok := plan.DayInName(n.Name)
	return day, ok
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
