// Package lineage relates plans to each other: ids, references, parents and replacements.
//
// A plan's id follows from its path, so the graph can resolve ids as soon as the folders are
// listed, and reads a plan only when someone asks for it. Everything derived is worked out on
// demand and remembered until a change could affect it, which keeps the cost of an edit
// independent of the number of plans. A graph is not safe for concurrent use.
package lineage

import (
	"cmp"
	"maps"
	"slices"

	"planls/analysis/plan"
)

// A World answers the graph's questions about what lies outside it.
type World interface {
	// Read parses the file at a place. It returns nil if that turns out not to be a plan.
	Read(plan.Place) *plan.Plan
	// Exists reports whether there is a file or folder at the path.
	Exists(path string) bool
	// Trace is what the transcripts read so far say about a plan.
	Trace(*Node) plan.Trace
	// Home is the folder that ~ stands for.
	Home() string
}

// A Graph holds every known plan.
type Graph struct {
	world  World
	nodes  map[string]*Node     // by path
	byName map[plan.Key][]*Node // each in corpus order
	unread int

	// Each of these is rebuilt when it is nil, or its epoch has passed.
	sorted      []*Node
	tails       map[plan.Key]*Node // see tailTable
	cursorNames map[string]int
	folders     map[string]bool
	names       epoch // passes when a plan comes or goes
	claims      epoch // passes when any plan's claim to a parent may have changed
	shape       epoch // passes when a parent or a replacement did change
	linked      epoch // the shape for which children were last collected
}

type epoch int32

// New returns an empty graph.
func New(world World) *Graph {
	return &Graph{world: world, nodes: map[string]*Node{}, byName: map[plan.Key][]*Node{}, names: 1, claims: 1, shape: 1}
}

// Expect registers a file without reading it, or forgets what was read if its place has changed.
func (g *Graph) Expect(place plan.Place) {
	if n := g.nodes[place.Path]; n != nil {
		if n.place == place {
			return
		}
		g.Remove(place.Path)
	}
	n := &Node{Plan: plan.Expected(place), graph: g, place: place, unread: true}
	key := plan.KeyOf(n.Name)
	at, _ := slices.BinarySearchFunc(g.byName[key], n, inCorpusOrder)
	g.nodes[place.Path], g.byName[key] = n, slices.Insert(g.byName[key], at, n)
	g.unread++
	g.renamed()
}

// Put replaces what is known of an expected file. A nil plan removes it.
func (g *Graph) Put(path string, p *plan.Plan) {
	n := g.nodes[path]
	if n == nil || p == nil {
		g.Remove(path)
		return
	}
	old, wasUnread := n.Plan, n.unread
	n.Plan, n.unread = p, false
	switch {
	case old.CompanionOf != p.CompanionOf:
		g.renamed()
	case wasUnread:
		// Whoever depended on this plan had it read first, so their claims stand.
		g.shape++
	case !sameToOthers(old, p):
		g.Reconsider()
	case !sameClaims(old, p):
		before := n.claim
		n.claimed = 0
		now := n.claimedParent()
		sameParent := now.Node == before.Node && now.Via == before.Via
		if !sameParent || !sameTargets(old.Labelled(plan.Replaced), p.Labelled(plan.Replaced)) {
			g.shape++
		}
	}
	if wasUnread {
		g.unread--
	}
	n.threaded = 0
	if n.claim.Node != nil {
		n.claim.Node.threaded = 0
	}
	if old.CursorName != p.CursorName {
		g.cursorNames = nil
	}
}

// sameToOthers reports whether two versions of a plan are equally eligible as a parent.
func sameToOthers(a, b *plan.Plan) bool {
	same := func(key string) bool { return sameField(a, b, key) }
	return a.Source == b.Source && a.CursorName == b.CursorName && same(plan.KeyProject) &&
		(!a.Agent || same(plan.KeyCreated) && a.ModTime.Equal(b.ModTime))
}

func sameClaims(a, b *plan.Plan) bool {
	related := func(p *plan.Plan) []plan.Ref { return p.Labelled(plan.Parent, plan.Replaced, plan.Replacement) }
	return a.Stored.Root() == b.Stored.Root() && slices.Equal(a.Mentions, b.Mentions) && slices.Equal(related(a), related(b)) &&
		a.Stored.Field(plan.KeyParent) == b.Stored.Field(plan.KeyParent) && a.TitleAt == b.TitleAt
}

func sameField(a, b *plan.Plan, key string) bool {
	x, y := a.Stored.Field(key), b.Stored.Field(key)
	return x.Blank == y.Blank && x.Value == y.Value
}

func sameTargets(a, b []plan.Ref) bool {
	return slices.EqualFunc(a, b, func(x, y plan.Ref) bool { return x.Target == y.Target })
}

// Remove forgets a file.
func (g *Graph) Remove(path string) {
	n := g.nodes[path]
	if n == nil {
		return
	}
	if n.unread {
		g.unread--
	}
	n.unread, n.removed = false, true
	key := plan.KeyOf(n.Name)
	delete(g.nodes, path)
	// The slice is copied because a caller up the stack may be ranging over it.
	g.byName[key] = slices.DeleteFunc(slices.Clone(g.byName[key]), func(m *Node) bool { return m == n })
	if len(g.byName[key]) == 0 {
		delete(g.byName, key)
	}
	g.renamed()
}

func (g *Graph) renamed() {
	g.names++
	g.sorted, g.tails, g.cursorNames, g.folders = nil, nil, nil, nil
	g.Reconsider()
}

// Reconsider drops every derived parent and trace, as when transcripts have been read.
func (g *Graph) Reconsider() {
	g.claims++
	g.shape++
}

// At returns the plan or companion at a path, or nil.
func (g *Graph) At(path string) *Node {
	if n := g.nodes[path]; n != nil && n.read() {
		return n
	}
	return nil
}

// Outsider lets a file that is not in the graph resolve its paths as a plan would.
func (g *Graph) Outsider(p *plan.Plan) *Node { return &Node{Plan: p, graph: g, place: p.Place} }

// Known returns where a file was expected, and the plan if it has been read. It reads nothing.
func (g *Graph) Known(path string) (place plan.Place, p *plan.Plan, ok bool) {
	n := g.nodes[path]
	switch {
	case n == nil:
		return plan.Place{}, nil, false
	case n.unread:
		return n.place, nil, true
	}
	return n.place, n.Plan, true
}

// Paths lists every expected file, read or not, in no order.
func (g *Graph) Paths() []string { return slices.Collect(maps.Keys(g.nodes)) }

// Unread lists the places that are expected but not yet read.
func (g *Graph) Unread() []plan.Place {
	places := make([]plan.Place, 0, g.unread)
	for _, n := range g.inOrder() {
		if n.unread {
			places = append(places, n.place)
		}
	}
	return places
}

// Complete reports whether every plan has been read. Until then, a plan's children and the
// plans that supersede it are only those met so far.
func (g *Graph) Complete() bool { return g.unread == 0 }

// Files lists the plans and companions read so far, in corpus order.
func (g *Graph) Files() []*Node {
	return slices.DeleteFunc(slices.Clone(g.inOrder()), func(n *Node) bool { return n.unread })
}

// Plans is [Graph.Files] without the companions.
func (g *Graph) Plans() []*Node {
	return slices.DeleteFunc(slices.Clone(g.inOrder()), func(n *Node) bool { return n.unread || n.CompanionOf != "" })
}

func (g *Graph) inOrder() []*Node {
	if g.sorted == nil {
		g.sorted = slices.SortedFunc(maps.Values(g.nodes), inCorpusOrder)
	}
	return g.sorted
}

// inCorpusOrder puts the agent folders first, in pentimento's order, and then sorts by path.
func inCorpusOrder(a, b *Node) int {
	if x, y := folderRank(a.place), folderRank(b.place); x != y {
		return x - y
	}
	return cmp.Compare(a.Path, b.Path)
}

func folderRank(place plan.Place) int {
	if !place.Agent {
		return len(plan.Agents)
	}
	return slices.Index(plan.Agents, place.Source)
}
