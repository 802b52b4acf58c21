package lineage

import (
	"cmp"
	"path/filepath"
	"reflect"
	"slices"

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
		for _, f := range slices.Concat(g.files...) {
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

// only is the one plan of a list, or nil if there is none or a tie.
func only(plans []*Node) *Node {
	if len(plans) == 1 {
		return plans[0]
	}
	return nil
}

// lowest keeps the plans that have the lowest rank.
func lowest[R cmp.Ordered](plans []*Node, rank func(*Node) R) (found []*Node) {
	if len(plans) < 2 {
		return plans
	}
	var best R
	for _, n := range plans {
		if r := rank(n); len(found) == 0 || r < best {
			found, best = append(found[:0], n), r
		} else if r == best {
			found = append(found, n)
		}
	}
	return found
}

// distinct drops repeats and nils.
func distinct(plans []*Node) []*Node {
	seen := map[*Node]bool{nil: true}
	return slices.DeleteFunc(plans, func(n *Node) (repeated bool) {
		repeated, seen[n] = seen[n], true
		return repeated
	})
}
