package lineage

import (
	"iter"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"planls/analysis/plan"
)

// ID is the plan's full id: its name, after as many of its folders as it takes to tell it from
// its namesakes in the same project.
func (n *Node) ID() string {
	if n.named != n.graph.names {
		n.graph.qualify(n)
	}
	return n.id
}

// qualify settles the ids of a plan and its namesakes together.
func (g *Graph) qualify(n *Node) {
	n.id, n.named = n.Name, g.names
	if n.Agent || len(g.byName[plan.KeyOf(n.Name)]) == 1 {
		return
	}
	var namesakes []*Node
	inFolder := map[string]int{}
	for _, other := range g.byName[plan.KeyOf(n.Name)] {
		if other.Name == n.Name && !other.Agent && other.Root == n.Root && other.CompanionOf == "" {
			namesakes = append(namesakes, other)
			inFolder[filepath.Dir(other.Path)]++
		}
	}
	// Two files with one long name are duplicates, which no qualifying can tell apart.
	longNames, sharing := make([]string, len(namesakes)), map[string]int{}
	seen := map[string]bool{}
	for i, other := range namesakes {
		longNames[i] = other.longName(other.yieldsFolderName() || inFolder[filepath.Dir(other.Path)] > 1 && !other.speaksForFolder())
		if !seen[longNames[i]] {
			seen[longNames[i]] = true
			for tail := range tails(longNames[i], '/', 1) {
				sharing[tail]++
			}
		}
	}
	for i, other := range namesakes {
		for tail := range tails(longNames[i], '/', 1) {
			other.id, other.named = tail, g.names
			if sharing[tail] == 1 && strings.Contains(tail, other.Name) && !plan.IsGeneric(tail) {
				break
			}
		}
	}
}

// longName is the plan's path with slashes, ending in its name. A generic stem is left out
// unless it is wanted.
func (n *Node) longName(withGenericStem bool) string {
	folder := filepath.ToSlash(filepath.Dir(n.Path))
	if stem, _ := plan.SplitName(n.Path); withGenericStem || !plan.IsGeneric(stem) {
		return path.Join(folder, stem)
	}
	return folder
}

// speaksForFolder reports whether the plan keeps its folder's name when other files there, such
// as task.md, would take it too.
func (n *Node) speaksForFolder() bool { return filepath.Base(n.Path) == "plan.md" }

// yieldsFolderName reports whether the name of the plan's folder belongs to another plan: to the
// plan.md in it, or to the file of that name beside it.
func (n *Node) yieldsFolderName() bool {
	if n.Agent || len(n.graph.byName[plan.KeyOf(n.Name)]) == 1 {
		return false
	}
	stem, _ := plan.SplitName(n.Path)
	folder, nodes := filepath.Dir(n.Path), n.graph.nodes
	return plan.IsGeneric(stem) && (nodes[folder+".md"] != nil || !n.speaksForFolder() && nodes[filepath.Join(folder, "plan.md")] != nil)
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

// ShortID is the shortest tail of the id, of two words or more, that no other id ends in.
func (n *Node) ShortID() string {
	if n.ID() != n.Name {
		return n.ID()
	}
	table := n.graph.tailTable()
	for tail := range tails(n.Name, '-', 2) {
		if table[plan.KeyOf(tail)] != nil && !n.cutsDate(tail) {
			return tail
		}
	}
	return n.Name
}

// cutsDate reports whether a tail starts within the date that a project's plan is named after.
func (n *Node) cutsDate(tail string) bool {
	if len(n.Name)-len(tail) >= len(time.DateOnly) {
		return false
	}
	_, dated := n.namedDay()
	return dated
}

// tailTable maps each tail of a name to the plan that has it, or to nil if several names do.
func (g *Graph) tailTable() map[plan.Key]*Node {
	if g.tails != nil {
		return g.tails
	}
	g.tails = make(map[plan.Key]*Node, 2*len(g.nodes))
	for _, n := range g.nodes {
		if n.CompanionOf != "" {
			continue
		}
		for tail := range tails(n.Name, '-', 2) {
			key := plan.KeyOf(tail)
			if other, taken := g.tails[key]; !taken {
				g.tails[key] = n
			} else if other != nil && other.Name != n.Name {
				g.tails[key] = nil
			}
		}
	}
	return g.tails
}

// WithID returns every plan that has an id, whether or not it needs its qualifying folders.
func (g *Graph) WithID(id string) []*Node {
	folder, name := path.Split(id)
	if plan.IsGeneric(name) && folder != "" {
		name = path.Base(folder)
	}
	var found []*Node
	for _, n := range g.byName[plan.KeyOf(name)] {
		if n.Name != name {
			continue
		}
		byName := (folder == "" || strings.HasSuffix(n.longName(false), "/"+id)) && !n.yieldsFolderName()
		if (byName || folder != "" && strings.HasSuffix(n.longName(true), "/"+id)) && n.isPlan() {
			found = append(found, n)
		}
	}
	return found
}

// Resolve finds the plans that an id may mean when this plan uses it: those in its folder, else
// those in its project, else all. More than one is a tie.
func (n *Node) Resolve(id string) []*Node { return n.nearest(n.graph.WithID(id)) }

func (n *Node) nearest(candidates []*Node) []*Node {
	if len(candidates) < 2 {
		return candidates
	}
	best := n.distanceTo(slices.MinFunc(candidates, n.nearerFirst))
	return slices.DeleteFunc(slices.Clone(candidates), func(other *Node) bool { return n.distanceTo(other) > best })
}

func (n *Node) nearerFirst(a, b *Node) int { return n.distanceTo(a) - n.distanceTo(b) }

func (n *Node) distanceTo(other *Node) int {
	switch {
	case filepath.Dir(other.Path) == filepath.Dir(n.Path):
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
	for id := range tails(other.longName(other.ID() != other.Name && plan.IsGeneric(path.Base(other.ID()))), '/', 1) {
		if len(id) < len(other.ID()) {
			continue
		}
		if found := n.Resolve(id); len(found) == 1 && found[0] == other {
			return id
		}
	}
	return other.ID()
}

// Duplicated returns the first plan in corpus order with this plan's id, if that is another:
// among the agent folders together, or else in the same folder.
func (n *Node) Duplicated() *Node {
	var first *Node
	for _, other := range n.graph.byName[plan.KeyOf(n.Name)] {
		if other == n || other.Agent != n.Agent || other.Root != n.Root || inCorpusOrder(other, n) > 0 {
			continue
		}
		if (n.Agent || filepath.Dir(n.Path) == filepath.Dir(other.Path)) && other.isPlan() && other.ID() == n.ID() &&
			(first == nil || inCorpusOrder(other, first) < 0) {
			first = other
		}
	}
	return first
}
