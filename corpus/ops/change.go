package ops

import (
	"slices"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/codeactions"
)

// Apply works out the change for edits to one plan. The plan may be nil if they only concern whole files.
func Apply(s *Snapshot, p *Open, edits ...edit.Edit) (Change, error) {
	return codeactions.Apply(s, p, edits...)
}

// editEach gathers the edits to some named plans into one change, so that all change or none does.
func editEach(s *Snapshot, names []string, editsFor func(*Open) ([]edit.Edit, error)) (Change, error) {
	plans, err := s.LookupPlans(names...)
	if err != nil {
		return nil, err
	}
	draft := codeactions.NewDraft(s)
	for _, n := range plans {
		p, err := s.Open(n)
		if err != nil {
			return nil, err
		}
		edits, err := editsFor(p)
		if err != nil {
			return nil, err
		}
		draft.Add(p, edits...)
	}
	return draft.Change()
}

// InBatches is for plans that need not change together. It hands their paths to write in a few large
// batches, since each write makes the graph anew. A batch that fails is halved until the plan at fault
// stands alone, so that it holds up no other.
func InBatches(plans []*lineage.Node, write func(paths []string) error, failed func(*lineage.Node, error)) {
	const leastSize, mostBatches = 512, 8
	var try func(batch []*lineage.Node)
	try = func(batch []*lineage.Node) {
		switch err := write(Paths(batch)); {
		case err == nil:
		case len(batch) == 1:
			failed(batch[0], err)
		default:
			try(batch[:len(batch)/2])
			try(batch[len(batch)/2:])
		}
	}
	for batch := range slices.Chunk(plans, max(leastSize, len(plans)/mostBatches+1)) {
		try(batch)
	}
}

// Paths lists the leading files of plans, by which a later snapshot knows them.
func Paths(plans []*lineage.Node) []string {
	paths := make([]string, len(plans))
	for i, n := range plans {
		paths[i] = n.Path
	}
	return paths
}

// BrokenAttestations warns of each attested plan that a change edits, with its path as the given function spells it.
func BrokenAttestations(change Change, spell func(path string) string) (warnings []string) {
	for _, file := range change {
		if file.Unattests {
			warnings = append(warnings, "this edit breaks the attestation of "+spell(file.Path)+"; review the plan, then run planls attest")
		}
	}
	return warnings
}
