package ops

import (
	"fmt"

	"planls/analysis/lineage"
	"planls/codeactions"
)

// Archive moves finished, superseded or abandoned plans into their project's done or archive folder.
type Archive struct{ Plans []string }

// Prepare is a [Preparation].
func (r Archive) Prepare(s *Snapshot) (Change, error) {
	plans, err := s.LookupPlans(r.Plans...)
	if err != nil {
		return nil, err
	}
	return codeactions.Archive(s, plans...)
}

// Archivable picks, among a project's plans that are over and not yet archived, those that can be
// moved. It says why the others stay.
func Archivable(s *Snapshot, plans []*lineage.Node) (movable []*lineage.Node, staying []error) {
	for _, n := range Readable(plans) {
		if n.Root == "" || !n.IsOver() || codeactions.IsArchived(n) {
			continue
		}
		if _, err := codeactions.ArchivePath(s, n); err != nil {
			staying = append(staying, fmt.Errorf("'%s' stays: %w", n.ID(), err))
		} else {
			movable = append(movable, n)
		}
	}
	return movable, staying
}
