package corpus

import (
	"slices"

	"planls/analysis/lineage"
)

// InBatches writes plans many at a time, since every write makes the graph derive its parents
// again. A batch that fails is retried plan by plan, so that one plan holds up no other.
func InBatches(paths []string, size int, write func(paths ...string) error) (failures []error) {
	for batch := range slices.Chunk(paths, size) {
		if write(batch...) == nil {
			continue
		}
		for _, path := range batch {
			if err := write(path); err != nil {
				failures = append(failures, err)
			}
		}
	}
	return failures
}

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
