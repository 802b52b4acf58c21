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
		if named := g.plansAt(g.kin(&g.inFolder, folderKey, kinKey{folder: b.path, words: naming.Composed(filepath.Base(b.path))})); len(named) > 1 {
			return only(slices.DeleteFunc(named, func(other *Node) bool { return !other.speaksForFolder() }))
		} else if len(named) == 1 {
			return named[0]
		}
		if others := g.kin(&g.inFolder, folderKey, kinKey{folder: b.path}); len(others) > 0 && len(others) <= mostKin {
			return only(g.plansAt(others))
		}
	}
	// A tool never renames such a folder, so the end of its path is enough.
	end := strings.Trim(strings.ReplaceAll(ref.Target, "../", ""), "/")
	return only(slices.DeleteFunc(n.Resolve(path.Base(end)), func(other *Node) bool {
		return !other.OwnState || !strings.HasSuffix(filepath.ToSlash(other.folder()), "/"+end) || !n.nameSuffices(ref.Target, other)
	}))
}

// folderKey groups a folder's files, and those that are named after it apart from the rest.
func folderKey(place plan.Place, name string) (kinKey, bool) {
	key := kinKey{folder: filepath.Dir(place.Path)}
	if naming.Composed(filepath.Base(key.folder)) == name {
		key.words = name
	}
	return key, true
}

// HasPlansIn reports whether any plan lies directly in a folder.
func (g *Graph) HasPlansIn(folder string) bool {
	return g.ids.folders.get(func() map[string]bool {
		folders := map[string]bool{}
		for _, f := range slices.Concat(g.files...) {
			if place := f.Place(); !place.Candidate || f.Plan() != nil {
				folders[filepath.Dir(place.Path)] = true
			}
		}
		return folders
	})[folder]
}
