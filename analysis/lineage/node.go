package lineage

import (
	"cmp"
	"path/filepath"
	"reflect"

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
