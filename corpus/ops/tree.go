package ops

import (
	"maps"
	"slices"

	"planls/analysis/lineage"
)

// Thread narrows the plans to one, its descendants and, if wanted, its ancestors.
func Thread(plans []*lineage.Node, n *lineage.Node, withAncestors bool) []*lineage.Node {
	related := n.Subtree()
	if withAncestors {
		for ancestor := range n.Ancestors() {
			related[ancestor] = true
		}
	}
	return slices.DeleteFunc(slices.Clone(plans), func(other *lineage.Node) bool { return !related[other] })
}

// A Project is the plans that share a project's name, which is "" for those with none.
type Project struct {
	Name  string
	Plans []*lineage.Node
}

// ByProject groups plans, in their order, under their projects, which are sorted by name.
func ByProject(plans []*lineage.Node) (projects []Project) {
	grouped := map[string][]*lineage.Node{}
	for _, n := range plans {
		grouped[n.Project()] = append(grouped[n.Project()], n)
	}
	for _, name := range slices.Sorted(maps.Keys(grouped)) {
		projects = append(projects, Project{name, grouped[name]})
	}
	return projects
}
