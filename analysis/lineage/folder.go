package lineage

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/naming"
	"planls/analysis/plan"
)

// byFolder is the plan that a path such as "../001-auth/" names: the one that is named after the
// folder, or else the only one in it.
func (n *Node) byFolder(ref plan.Ref) *Node {
	if !strings.Contains(ref.Target, "/") {
		return nil
	}
	g := n.graph
	for _, b := range n.bases(ref) {
		namesakes, others := g.filesIn(b.path)
		switch named := g.plansAt(namesakes); {
		case len(named) == 1:
			return named[0]
		case len(named) > 1:
			return only(slices.DeleteFunc(named, func(other *Node) bool { return !other.speaksForFolder() }))
		case len(others) > 0 && len(others) <= mostKin:
			return only(g.plansAt(others))
		}
	}
	// A tool never renames such a folder, so the end of its path is enough.
	end := strings.Trim(strings.ReplaceAll(ref.Target, "../", ""), "/")
	return only(slices.DeleteFunc(n.Resolve(path.Base(end)), func(other *Node) bool {
		return !other.OwnState || !strings.HasSuffix(filepath.ToSlash(other.folder()), "/"+end) || !n.nameSuffices(ref.Target, other)
	}))
}

// filesIn lists the files directly in a folder: those that are named after it, and the others.
func (g *Graph) filesIn(folder string) (named, others []int32) {
	keyOf := func(place plan.Place, name string) (kinKey, bool) {
		key := kinKey{folder: filepath.Dir(place.Path)}
		if naming.Composed(filepath.Base(key.folder)) == name {
			key.words = "named"
		}
		return key, true
	}
	return g.kin(&g.inFolder, keyOf, kinKey{folder: folder, words: "named"}), g.kin(&g.inFolder, keyOf, kinKey{folder: folder})
}

// HasPlansIn reports whether any plan lies directly in a folder.
func (g *Graph) HasPlansIn(folder string) bool {
	isPlan := func(i int32) bool { return !g.files.at(i).Place().Candidate || g.node(i) != nil }
	named, others := g.filesIn(folder)
	return slices.ContainsFunc(named, isPlan) || slices.ContainsFunc(others, isPlan)
}
