package ops

import "planls/analysis/lineage"

// Moved finds the plan that was at a path in an earlier snapshot and is no longer: the only one of
// its title that has appeared since. Whoever moved it, the editor, an agent or git, need not have said so.
func Moved(before, after *Snapshot, path string) (moved *lineage.Node) {
	old := before.Graph().At(path)
	if old == nil || old.Title == "" {
		return nil
	}
	for _, n := range after.Graph().Plans() {
		if n.Title == old.Title && before.Graph().At(n.Path) == nil {
			if moved != nil {
				return nil
			}
			moved = n
		}
	}
	return moved
}
