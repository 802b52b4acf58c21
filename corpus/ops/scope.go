package ops

import (
	"path/filepath"
	"slices"

	"planls/analysis"
	"planls/analysis/lineage"
	"planls/corpus/discovery"
)

// Within lists the plans with a file at or below the named paths, or all if none is named.
func Within(s *Snapshot, paths ...string) []*lineage.Node {
	plans := s.Graph().Plans()
	if len(paths) == 0 {
		return plans
	}
	named := map[string]bool{}
	for _, path := range paths {
		path = s.Env.Expand(path)
		asFolder := filepath.Dir(s.Canonical(filepath.Join(path, "file"))) // as the plans in it spell it
		named[path], named[s.Canonical(path)], named[asFolder] = true, true, true
	}
	return slices.DeleteFunc(plans, func(n *lineage.Node) bool {
		at := n.Path
		for !named[at] && at != filepath.Dir(at) {
			at = filepath.Dir(at)
		}
		return !named[at] && !slices.ContainsFunc(n.Parts, func(part string) bool { return named[part] })
	})
}

// Readable leaves out the plans that could not be read, which only a check reports.
func Readable(plans []*lineage.Node) []*lineage.Node {
	return slices.DeleteFunc(slices.Clone(plans), func(n *lineage.Node) bool { return n.Unreadable != "" })
}

// Searched lists the folders whose Markdown files are taken for plans.
func Searched(s *Snapshot) []discovery.Folder {
	return slices.DeleteFunc(slices.Clone(s.Scope().Folders()), func(f discovery.Folder) bool { return f.Candidate })
}

// Relocate finds a plan that was at a path, though it may since have gained a suffix such as "-DONE".
func Relocate(g *lineage.Graph, path string) *lineage.Node {
	if n := g.At(path); n != nil {
		return n
	}
	stem, _ := analysis.Naming.SplitName(path)
	for _, n := range g.WithID(stem) {
		if filepath.Dir(n.Path) == filepath.Dir(path) {
			return n
		}
	}
	return nil
}
