package ops

import (
	"planls/analysis/lineage"
	"planls/codeactions"
)

// Backfill stores the derived fields of plans. It passes over any that has gone, or may not be written unasked.
type Backfill struct {
	Paths []string
	How   lineage.Backfill
}

// Prepare is a [Preparation].
func (r Backfill) Prepare(s *Snapshot) (Change, error) {
	return codeactions.Backfill(s, r.How, s.PlansAt(r.Paths...)...)
}
