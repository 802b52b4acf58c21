package lineage

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/plan"
)

// namesakes are the plans that share a name, such as search/phase-1 and export/phase-1. Their ids
// are settled together, once, so that no question about one of them goes through all the others.
type namesakes struct {
	ids        map[int32]string
	byID       map[string][]int32
	byFolder   map[string][]int32
	duplicated map[int32]int32 // for a plan, the first that has its id, if another has it too
}

// namesakesOf returns nil for a name that at most one file has.
func (g *Graph) namesakesOf(name string) *namesakes {
	key := plan.KeyOf(name)
	if len(g.byName[key]) < 2 {
		return nil
	}
	if found, ok := g.ids.Load(key); ok {
		return found.(*namesakes)
	}
	s := &namesakes{map[int32]string{}, map[string][]int32{}, map[string][]int32{}, map[int32]int32{}}
	type scope struct{ root, name string }
	inProject := map[scope][]*Node{}
	plans := g.plansAt(g.byName[key])
	for _, n := range plans {
		s.ids[n.i], s.byFolder[n.folder()] = n.Name, append(s.byFolder[n.folder()], n.i)
		for _, id := range n.answersTo() {
			s.byID[id] = append(s.byID[id], n.i)
		}
		if !n.Agent {
			inProject[scope{n.Root, n.Name}] = append(inProject[scope{n.Root, n.Name}], n)
		}
	}
	for _, together := range inProject {
		s.qualify(together)
	}
	s.findDuplicates(plans)
	g.ids.Store(key, s)
	return s
}

// qualify gives each plan as many of its folders as it takes to tell it from the others.
func (s *namesakes) qualify(plans []*Node) {
	// Two files with one long name are duplicates, which no qualifying can tell apart.
	longNames, sharing, seen := make([]string, len(plans)), map[string]int{}, map[string]bool{}
	for i, n := range plans {
		longNames[i] = n.longName(n.yieldsFolderName() || len(s.byFolder[n.folder()]) > 1 && !n.speaksForFolder())
		if !seen[longNames[i]] {
			seen[longNames[i]] = true
			for tail := range tails(longNames[i], '/', 1) {
				sharing[tail]++
			}
		}
	}
	for i, n := range plans {
		for tail := range tails(longNames[i], '/', 1) {
			s.ids[n.i] = tail
			if sharing[tail] == 1 && strings.Contains(tail, n.Name) && !n.graph.IsGeneric(tail) {
				break
			}
		}
	}
}

// findDuplicates looks among the agent folders together, and otherwise within each folder.
func (s *namesakes) findDuplicates(plans []*Node) {
	type slot struct{ folder, id string }
	firsts := map[slot]int32{}
	for _, n := range plans {
		at := slot{n.folder(), s.ids[n.i]}
		if n.Agent {
			at.folder = ""
		}
		if first, taken := firsts[at]; taken {
			s.duplicated[n.i], s.duplicated[first] = first, first
		} else {
			firsts[at] = n.i
		}
	}
}

// answersTo lists every id that may mean the plan: its name, and that after any number of its folders.
func (n *Node) answersTo() (ids []string) {
	spellings := []string{n.longName(true)}
	if !n.yieldsFolderName() {
		ids, spellings = []string{n.Name}, slices.Compact(append(spellings, n.longName(false)))
	}
	for _, spelling := range spellings {
		ids = slices.AppendSeq(ids, tails(spelling, '/', 2))
		ids = ids[:len(ids)-1] // the whole path is no id
	}
	return ids
}

func (n *Node) folder() string {
	return n.Path[:max(1, strings.LastIndexByte(n.Path, filepath.Separator))]
}

// NamedByFolder reports whether the plan takes its name from its folder, as search/plan.md does.
func (n *Node) NamedByFolder() bool {
	stem, _ := n.graph.SplitName(n.Path)
	return !n.Agent && (stem != n.Name || n.graph.IsGeneric(stem))
}

// longName is the plan's path with slashes, ending in its name. For a plan that is named by its
// folder, the file's stem follows only if it is wanted.
func (n *Node) longName(withStem bool) string {
	folder := filepath.ToSlash(n.folder())
	if stem, _ := n.graph.SplitName(n.Path); withStem || !n.NamedByFolder() {
		return path.Join(folder, stem)
	} else if strings.HasSuffix(path.Base(folder), "-"+n.Name) { // an archive may hold one name under two dates
		return path.Join(folder, n.Name)
	}
	return path.Join(path.Dir(folder), n.Name)
}

// speaksForFolder reports whether the plan keeps its folder's name when other files there, such
// as task.md, would take it too.
func (n *Node) speaksForFolder() bool { return filepath.Base(n.Path) == "plan.md" }

// yieldsFolderName reports whether the name of the plan's folder belongs to another plan: to the
// plan.md in it, or to the file of that name beside it.
func (n *Node) yieldsFolderName() bool {
	leads := func(path string) bool {
		other := n.graph.At(path)
		return other != nil && other.Path == path
	}
	return len(n.graph.byName[plan.KeyOf(n.Name)]) > 1 && n.NamedByFolder() &&
		(leads(n.folder()+".md") || !n.speaksForFolder() && leads(filepath.Join(n.folder(), "plan.md")))
}
