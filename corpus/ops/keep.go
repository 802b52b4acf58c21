package ops

import (
	"errors"
	"fmt"
	"slices"

	"planls/analysis/edit"
	"planls/analysis/lineage"
)

// Keep moves plans, with their derived fields saved, out of the folders that agents clear.
type Keep struct{ Plans []string }

// Prepare is a [Preparation].
func (r Keep) Prepare(s *Snapshot) (Change, error) {
	taken := map[string]bool{}
	return editEach(s, r.Plans, func(p *Open) ([]edit.Edit, error) {
		_, keepAt, expires := s.Expiry(p.Node)
		if !expires {
			return nil, errors.New("this plan is not in a folder that an agent clears, so it is safe where it is")
		} else if taken[keepAt] {
			return nil, fmt.Errorf("two plans would both be kept as %s", keepAt)
		}
		taken[keepAt] = true
		return p.Keep(keepAt).Edits, nil
	})
}

// Expiring picks the plans that an agent will delete within a week, cared about or not.
func Expiring(s *Snapshot, plans []*lineage.Node) []*lineage.Node {
	return slices.DeleteFunc(Readable(plans), func(n *lineage.Node) bool { return RowOf(s, n).Expires() == "" })
}
