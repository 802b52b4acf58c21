// Package lineage relates plans to each other: ids, references, parents and replacements.
//
// A graph never changes, and is safe for concurrent use. A plan's id follows from its path, so a
// graph needs only a list of files, and reads one when an answer depends on it. What it derives is
// remembered, and passed on to the next graph if the edit between them could not have changed it.
// That keeps the cost of a keystroke nearly independent of the number of plans.
package lineage

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"planls/analysis/evidence"
	"planls/analysis/naming"
	"planls/analysis/plan"
)

// A World answers the graph's questions about what lies outside it.
type World interface {
	// Exists reports whether there is a file or folder at the path.
	Exists(path string) bool
	// Trace is what the transcripts say about a plan.
	Trace(*Node) plan.Trace
	// Evidence is what a plan's repository shows of it, or nil.
	Evidence(*Node) *evidence.Facts
	// Now is the present time.
	Now() time.Time
	// Home is the folder that ~ stands for.
	Home() string
	// IsOtherProject reports whether only a view of all projects has brought one in.
	IsOtherProject(root string) bool
}

// A File is one that may be a plan, or a part of one. Each method must always give the same answer.
type File interface {
	Place() plan.Place
	// Plan is the plan that the file leads, or nil.
	Plan() *plan.Plan
	// Lead is the leading file of the plan that this one is a part of, or "".
	Lead() string
}

// A Stage says how much a graph may be asked without a wait.
type Stage uint8

// The stages.
const (
	Opened   Stage = iota // it has only the files that are open
	Listed                // it has every file, but knows only what a plan says of others, not what they say of it
	Complete              // it knows children and replacements too, for which it reads every file
)

// A Graph holds every known plan.
type Graph struct {
	*naming.Scheme
	*index
	world World
	stage Stage
	files filePages // in corpus order
	nodes nodePages

	ids   *idMemo
	links *linkMemo
}

// An index is what follows from the paths alone.
type index struct {
	names  []string // for each file
	byPath map[string]int32
	byName map[plan.Key][]int32

	tails                              lazy[map[plan.Key][]int32]
	slugs, designs, numbered, inFolder kinTable
}

// New returns the graph of some files, and reads none of them.
func New(world World, scheme *naming.Scheme, stage Stage, files []File) *Graph {
	files = slices.Clone(files)
	slices.SortFunc(files, func(a, b File) int { return inCorpusOrder(a.Place(), b.Place()) })
	x := &index{names: make([]string, len(files)), byPath: make(map[string]int32, len(files)), byName: make(map[plan.Key][]int32, len(files))}
	for i, f := range files {
		x.names[i] = scheme.BaseID(f.Place())
		key := plan.KeyOf(x.names[i])
		x.byPath[f.Place().Path], x.byName[key] = int32(i), append(x.byName[key], int32(i))
	}
	pages := slices.Collect(slices.Chunk(files, pageSize))
	return &Graph{
		Scheme: scheme, index: x, world: world, stage: stage, files: pages,
		nodes: make(nodePages, len(pages)), ids: new(idMemo), links: newLinkMemo(len(files)),
	}
}

// inCorpusOrder puts the agent folders first, in pentimento's order, and then sorts by path.
func inCorpusOrder(a, b plan.Place) int {
	return cmp.Or(folderRank(a)-folderRank(b), strings.Compare(a.Path, b.Path))
}

func folderRank(place plan.Place) int {
	if !place.Agent {
		return len(plan.Agents)
	}
	return slices.Index(plan.Agents, place.Source)
}

// Stage says how much the graph knows.
func (g *Graph) Stage() Stage { return g.stage }

// node reads a file, and returns the plan that it leads, or nil.
func (g *Graph) node(i int32) *Node {
	if i == none {
		return nil
	}
	slot := g.nodes.slot(i)
	if n := slot.Load(); n != nil {
		return n
	}
	if p := g.files.at(i).Plan(); p != nil {
		slot.CompareAndSwap(nil, &Node{Plan: p, graph: g, i: i})
	}
	return slot.Load()
}

func (g *Graph) plansAt(indexes []int32) (plans []*Node) {
	for _, i := range indexes {
		if n := g.node(i); n != nil {
			plans = append(plans, n)
		}
	}
	return plans
}

// Has reports whether the graph was given a file, whatever that turned out to be. It reads nothing.
func (g *Graph) Has(path string) bool {
	_, known := g.byPath[path]
	return known
}

// At returns the plan that a file leads or is a part of, or nil.
func (g *Graph) At(path string) *Node {
	i, known := g.byPath[path]
	if !known {
		return nil
	}
	if lead, isPart := g.byPath[g.files.at(i).Lead()]; isPart {
		if n := g.node(lead); n != nil && n.HasFile(path) {
			return n
		}
	}
	return g.node(i)
}

// Plans reads every file, and lists the plans in corpus order.
func (g *Graph) Plans() []*Node {
	plans := make([]*Node, 0, len(g.names))
	for i := range g.names {
		if n := g.node(int32(i)); n != nil {
			plans = append(plans, n)
		}
	}
	return plans
}

// Outsider lets a file that is not in the graph resolve its paths as a plan would. It has no lineage.
func (g *Graph) Outsider(p *plan.Plan) *Node { return &Node{Plan: p, graph: g, i: none} }
