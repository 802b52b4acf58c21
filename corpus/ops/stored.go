package ops

import (
	"planls/analysis"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/statefile"
)

// StoredAfter reads, for each plan, what its header and the state file hold once a change is made.
func StoredAfter(s *Snapshot, plans []*lineage.Node, change Change) map[*lineage.Node]*plan.Stored {
	changed, states, stored := map[string]*FileChange{}, map[string]*statefile.File{}, map[*lineage.Node]*plan.Stored{}
	for _, file := range change {
		changed[file.Path] = file
	}
	after := func(path string) (string, string) {
		if file := changed[path]; file != nil && file.MoveTo != "" {
			return file.MoveTo, file.After
		} else if file != nil {
			return path, file.After
		}
		text, _ := s.Text(path)
		return path, text
	}
	for _, n := range plans {
		file := plan.File{Place: n.Place}
		file.Path, file.Text = after(n.Path)
		p := read.Plan(file)
		if _, known := states[n.Root]; n.NoHeader && !known {
			_, text := after(s.StateFile(n.Root))
			states[n.Root], _ = statefile.Parse(text, n.Root, analysis.Naming)
		}
		if state := states[n.Root]; n.NoHeader && state != nil {
			state.AddTo(p, s)
		}
		stored[n] = &p.Stored
	}
	return stored
}
