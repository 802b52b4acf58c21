package corpus

import (
	"planls/analysis/lineage"
)

// Paths lists the leading files of plans, by which a later snapshot knows them.
func Paths(plans []*lineage.Node) []string {
	paths := make([]string, len(plans))
	for i, n := range plans {
		paths[i] = n.Path
	}
	return paths
}

// PlansAt undoes [Paths], and leaves out any plan that has gone.
func (s *Snapshot) PlansAt(paths ...string) (plans []*lineage.Node) {
	for _, path := range paths {
		if n := s.graph.At(path); n != nil {
			plans = append(plans, n)
		}
	}
	return plans
}
