package corpus

import (
	"slices"

	"planls/analysis/lineage"
)

// InBatches writes plans many at a time, since every write makes the graph derive its parents
// again. A batch that fails is retried plan by plan, so that one plan holds up no other.
func InBatches(plans []*lineage.Node, write func(...*lineage.Node) error) (failures []error) {
	const batchSize = 128
	for batch := range slices.Chunk(plans, batchSize) {
		if write(batch...) == nil {
			continue
		}
		for _, n := range batch {
			if err := write(n); err != nil {
				failures = append(failures, err)
			}
		}
	}
	return failures
}
