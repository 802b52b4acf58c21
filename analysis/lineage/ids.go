package lineage

import (
	"iter"
	"path"
	"slices"
	"strings"

	"planls/analysis/naming"
	"planls/analysis/plan"
)

// ID is the plan's full id: its name, after as many of its folders as it takes to tell it from
// its namesakes in the same project.
func (n *Node) ID() string {
	if s := n.graph.namesakesOf(n.Name); s != nil && n.i != none {
		return s.ids[n.i]
	}
	return n.Name
}

// tails yields the ends of a name that start after a separator, from the one with the fewest
// parts up to the whole name.
func tails(name string, separator byte, fewest int) iter.Seq[string] {
	return func(yield func(string) bool) {
		parts := 0
		for i := len(name) - 1; i > 0; i-- {
			if name[i] == separator {
				if parts++; parts >= fewest && !yield(name[i+1:]) {
					return
				}
			}
		}
		yield(name)
	}
}

// ShortID is the id as tables show it. In an agent folder it is pentimento's: the shortest tail, of two
// words or more, that no other id ends in. In a project, where a tail such as "on-limit" would say
// nothing, it is the name without its date.
func (n *Node) ShortID() string {
	if n.ID() != n.Name {
		return n.ID()
	}
	if !n.Agent {
		if slug := naming.Slug(n.Name); slug != n.Name && n.isMeantBy(slug) {
			return slug
		}
		return n.Name
	}
	for tail := range tails(n.Name, '-', 2) {
		if n.graph.nameEndingIn(plan.KeyOf(tail)) != "" {
			return tail
		}
	}
	return n.Name
}

// isMeantBy reports whether [Graph.Lookup] gives this plan for its slug.
func (n *Node) isMeantBy(slug string) bool {
	g := n.graph
	isOther := func(i int32) bool { return i != n.i && g.node(i) != nil }
	if strings.Trim(slug, "0123456789-_") == "" || slices.ContainsFunc(g.withSlug(slug), isOther) {
		return false
	}
	// The one id that ends in the slug would come first.
	return strings.HasSuffix(n.Name, "-"+slug) || strings.Contains(slug, "-") && !slices.ContainsFunc(g.endingIn(plan.KeyOf(slug)), isOther)
}

// endingIn lists the files whose names end in the words behind a key, if those are two or more.
func (x *index) endingIn(key plan.Key) []int32 {
	return x.tails.get(func() map[plan.Key][]int32 {
		table := make(map[plan.Key][]int32, 2*len(x.names))
		for i, name := range x.names {
			for tail := range tails(name, '-', 2) {
				key := plan.KeyOf(tail)
				table[key] = append(table[key], int32(i))
			}
		}
		return table
	})[key]
}

// nameEndingIn is the one name that plans have which ends in the words behind a key, or "".
func (g *Graph) nameEndingIn(key plan.Key) (name string) {
	for _, i := range g.endingIn(key) {
		if g.names[i] == name || g.node(i) == nil {
			continue
		}
		if name != "" {
			return ""
		}
		name = g.names[i]
	}
	return name
}

// WithID returns every plan that has an id, whether or not it needs its qualifying folders.
func (g *Graph) WithID(id string) []*Node {
	id = naming.Composed(id)
	folder, name := path.Split(id)
	if g.IsGeneric(name) && folder != "" {
		name = path.Base(folder)
	}
	if s := g.namesakesOf(name); s != nil {
		return g.plansAt(s.byID[id])
	}
	return slices.DeleteFunc(g.plansAt(g.byName[plan.KeyOf(name)]), func(n *Node) bool {
		return n.Name != name || folder != "" && !slices.Contains(n.answersTo(), id)
	})
}

// Resolve finds the plans that an id may mean when this plan uses it: those in its folder, else
// those in its project, else all its [Node.Peers]. More than one is a tie.
func (n *Node) Resolve(id string) []*Node {
	id = naming.Composed(id)
	if s := n.graph.namesakesOf(id); s != nil {
		other := func(beside *Node) bool { return beside.Name != id || beside.yieldsFolderName() }
		if beside := slices.DeleteFunc(n.graph.plansAt(s.byFolder[n.folder()]), other); len(beside) > 0 {
			return beside
		}
	}
	// An agent's plan has no root, but may belong to one of the other projects.
	outOfReach := func(other *Node) bool {
		return n.isElsewhere(other) && (n.Root != "" || other.Project() != n.Project())
	}
	return lowest(slices.DeleteFunc(n.graph.WithID(id), outOfReach), n.distanceTo)
}

func (n *Node) distanceTo(other *Node) int {
	switch {
	case other.folder() == n.folder():
		return 0
	case n.Root != "" && other.Root == n.Root:
		return 1
	case other.Project() == n.Project():
		return 2
	}
	return 3
}

// IDFor is how this plan must write another's id for it to resolve to that plan.
func (n *Node) IDFor(other *Node) string {
	for id := range tails(other.longName(other.ID() != other.Name && n.graph.IsGeneric(path.Base(other.ID()))), '/', 1) {
		if len(id) < len(other.ID()) {
			continue
		}
		if found := n.Resolve(id); len(found) == 1 && found[0] == other {
			return id
		}
	}
	return other.ID()
}

// Duplicated returns the first plan in corpus order with this plan's id, which may be this one, or
// nil if no other has the id: among the agent folders together, or else in the same folder.
func (n *Node) Duplicated() *Node {
	if s := n.graph.namesakesOf(n.Name); s != nil {
		if first, shared := s.duplicated[n.i]; shared {
			return n.graph.node(first)
		}
	}
	return nil
}
