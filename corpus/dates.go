package corpus

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"
	"time"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/corpus/disk"
	"planls/corpus/git"
)

// A change to bookkeeping alone is no edit, so that tagging a plan leaves its place in the order of time.

// rewritten finds the files of a repository's plans that differ from the last commit.
func (s *Snapshot) rewritten(ctx context.Context, r Repository, h *evidence.History) map[string]bool {
	changed := map[string]bool{}
	var paths, versions []string
	for _, n := range r.Plans {
		for _, path := range n.Files() {
			if path = r.Relative(path); h.Changed(path) {
				if changed[path] = true; h.File(h.Committed(path)) != nil {
					paths, versions = append(paths, path), append(versions, "HEAD:"+h.Committed(path))
				}
			}
		}
	}
	for i, committed := range git.Read(ctx, r.Top, versions, plan.MaxBytes) {
		saved, err := s.guarding(r.Top).disk.ReadText(filepath.Join(r.Top, paths[i]))
		changed[paths[i]] = err != nil || !read.SameButForBlock(saved, disk.Decode(committed))
	}
	return changed
}

// lastEdits dates the plans that have the block by the commit that gave them their text, looking a few commits back.
func (r Repository) lastEdits(ctx context.Context, h *evidence.History) map[string]time.Time {
	const most = 6
	type use struct {
		path   string
		commit evidence.Commit
		newest bool
	}
	uses, versions := []use(nil), []string(nil)
	for _, n := range r.Plans {
		path := r.Relative(n.Path)
		if log, then := h.Log(path), h.Committed(path); n.Stored.HasBlock && len(log) > 1 {
			for i, change := range log[:min(len(log), most)] {
				commit := h.Commits[change.Commit]
				uses, versions = append(uses, use{path, commit, i == 0}), append(versions, commit.Hash+":"+then)
				then = cmp.Or(change.Other, then)
			}
		}
	}
	dates, newest, same := map[string]time.Time{}, "", false
	for i, raw := range git.Read(ctx, r.Top, versions, plan.MaxBytes) {
		if u, text := uses[i], disk.Decode(raw); u.newest {
			newest, same = strings.Clone(text), raw != nil
		} else if same = same && u.commit.Time > h.Horizon && read.SameButForBlock(newest, text); same {
			dates[u.path] = u.commit.Date()
		}
	}
	return dates
}

// datesOf gives the plan's first commit, and its last unless one of its files was rewritten since.
func (r Repository) datesOf(h *evidence.History, n *lineage.Node, rewritten map[string]bool, lastEdits map[string]time.Time) (created, modified time.Time) {
	if !h.Tracked(r.Relative(n.Path)) {
		return created, modified
	}
	created, _ = h.Dates(r.Relative(n.Path))
	for _, path := range n.Files() {
		path = r.Relative(path)
		if rewritten[path] {
			return created, time.Time{}
		}
		_, last := h.Dates(path)
		if edited, ok := lastEdits[path]; ok && edited.Before(last) {
			last = edited
		}
		if last.After(modified) {
			modified = last
		}
	}
	return created, modified
}
