package corpus

import (
	"context"
	"maps"
	"path/filepath"
	"slices"
	"time"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/corpus/disk"
	"planls/corpus/git"
)

// rewritten finds the files of a repository's plans that differ from the last commit. A change to
// bookkeeping alone does not count, so that tagging a plan leaves its place in the order of time.
func (s *Snapshot) rewritten(ctx context.Context, r Repository, h *evidence.History) map[string]bool {
	changed, tracked := map[string]bool{}, map[string]string{}
	for _, n := range r.Plans {
		for _, path := range n.Files() {
			if path = r.Relative(path); h.Changed(path) {
				if changed[path] = true; h.File(h.Committed(path)) != nil {
					tracked[h.Committed(path)] = path
				}
			}
		}
	}
	for former, committed := range git.Committed(ctx, r.Top, slices.Collect(maps.Keys(tracked)), plan.MaxBytes) {
		path := tracked[former]
		saved, err := s.guarding(r.Top).disk.ReadText(filepath.Join(r.Top, path))
		changed[path] = err != nil || !read.SameButForBlock(saved, disk.Decode(committed))
	}
	return changed
}

// datesOf gives the plan's first commit, and its last unless one of its files was rewritten since.
func (r Repository) datesOf(h *evidence.History, n *lineage.Node, rewritten map[string]bool) (created, modified time.Time) {
	if file := h.File(h.Committed(r.Relative(n.Path))); file == nil || !file.Exists() {
		return created, modified
	}
	created, _ = h.Dates(r.Relative(n.Path))
	for _, path := range n.Files() {
		path = r.Relative(path)
		if rewritten[path] {
			return created, time.Time{}
		}
		if _, last := h.Dates(path); last.After(modified) {
			modified = last
		}
	}
	return created, modified
}
