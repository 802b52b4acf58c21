package ops

import (
	"cmp"
	"path/filepath"
	"slices"

	"planls/analysis/agenda"
	"planls/analysis/lineage"
	"planls/corpus/disk"
)

// A View is the plans as seen from where the user works: the working directory, or an editor's folders.
type View struct {
	snapshot     *Snapshot
	all          bool
	roots, names []string // of the current projects
}

// ViewFrom looks from some folders. With all, it takes in the user's other projects, as far as
// [Workspace.AddOtherProjects] has added them.
func ViewFrom(s *Snapshot, all bool, dirs ...string) View {
	v := View{snapshot: s, all: all}
	for _, dir := range dirs {
		root := s.Scope().RootFor(dir)
		v.roots, v.names = append(v.roots, root), append(v.names, cmp.Or(s.Scope().PlaceIn(root).Repository, filepath.Base(root)))
	}
	return v
}

// Plans lists those in view.
func (v View) Plans() []*lineage.Node {
	plans, others := v.snapshot.Graph().Plans(), v.snapshot.Scope().Others()
	return slices.DeleteFunc(plans, func(n *lineage.Node) bool { return !v.all && others[n.Root] })
}

// IsCurrent reports whether a plan lies in a current project, or was written for one.
func (v View) IsCurrent(n *lineage.Node) bool {
	if n.Root != "" {
		return slices.Contains(v.roots, n.Root)
	}
	return slices.Contains(v.names, n.Project())
}

// A ViewedProject is a project in a [View].
type ViewedProject struct {
	Project
	Current bool
}

// ByProject is [ByProject] with the current projects first, and last the plans that have none.
func (v View) ByProject(plans []*lineage.Node) (projects []ViewedProject) {
	for _, p := range ByProject(plans) {
		projects = append(projects, ViewedProject{p, slices.Contains(v.names, p.Name)})
	}
	slices.SortStableFunc(projects, func(a, b ViewedProject) int {
		return cmp.Or(trueFirst(a.Current, b.Current), trueFirst(a.Name != "", b.Name != ""))
	})
	return projects
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}

// Next sorts the open ones among some plans into groups, and counts those that it leaves out as another
// project's. It leaves none out if the view is of all, or from a folder that is no project.
func (v View) Next(plans []*lineage.Node) (parts []agenda.Part, elsewhere int) {
	isRepository := func(root string) bool { return root != v.snapshot.Env.Home && disk.Exists(filepath.Join(root, ".git")) }
	if !v.all && (slices.ContainsFunc(v.roots, isRepository) || slices.ContainsFunc(plans, v.IsCurrent)) {
		plans = slices.DeleteFunc(slices.Clone(plans), func(n *lineage.Node) bool {
			other := !v.IsCurrent(n) && n.Project() != ""
			if other && n.IsOpen() {
				elsewhere++
			}
			return other
		})
	}
	return agenda.Of(plans, v.snapshot, v.IsCurrent), elsewhere
}
