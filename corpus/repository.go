package corpus

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/analysis/status"
	"planls/corpus/disk"
	"planls/corpus/git"
)

// A Repository is a git work tree with the plans that are about it: those in it, and those that an
// agent wrote while working there.
type Repository struct {
	Top   string
	Plans []*lineage.Node
	Off   bool // the configuration says to leave it alone
}

// Repositories groups plans by the repository that they are about, in order of path. It runs no git.
func (s *Snapshot) Repositories(plans []*lineage.Node) []Repository {
	type home struct {
		top string
		off bool
	}
	homes, grouped := map[string]home{}, map[home][]*lineage.Node{}
	named := map[string]string{}
	for _, root := range s.scope.Roots() {
		name := cmp.Or(s.scope.PlaceIn(root).Repository, filepath.Base(root))
		named[name] = cmp.Or(named[name], root)
	}
	for _, n := range plans {
		dir := n.Root
		if dir == "" {
			dir = cmp.Or(filepath.FromSlash(n.Trace().Dir), named[n.Project()]) // a kept plan outlives its transcript
		}
		at, known := homes[dir]
		if !known && filepath.IsAbs(dir) {
			at.top = git.Top(dir, s.Env.Home)
			at.off = at.top != "" && (!s.scope.AsksRepository(dir) || !s.scope.AsksRepository(at.top))
			homes[dir] = at
		}
		if at.top != "" && n.Unreadable == "" {
			grouped[at] = append(grouped[at], n)
		}
	}
	var all []Repository
	for at, plans := range grouped {
		all = append(all, Repository{at.top, plans, at.off})
	}
	slices.SortFunc(all, func(a, b Repository) int { return strings.Compare(a.Plans[0].Path, b.Plans[0].Path) })
	return all
}

// Relative is a path as git spells it, or "" if it lies outside the repository.
func (r Repository) Relative(path string) string {
	if rest, inside := disk.Below(r.Top, path); inside {
		return filepath.ToSlash(rest)
	}
	return ""
}

func (r Repository) describe(h *evidence.History, n *lineage.Node, promises evidence.Promises) evidence.Plan {
	p := evidence.Plan{Promises: promises, Path: r.Relative(n.Path)}
	p.Born, p.Seen = n.Born()
	datedByItsTicks := p.Born.Equal(n.ModTime) && n.Plan.Status().Status.Rank() >= status.Partial.Rank() && !h.Tracked(p.Path)
	p.Hidden = datedByItsTicks || mayBeElsewhere(n)
	return p
}

// mayBeElsewhere reports whether an agent's plan was made in another work tree, or is placed by its project's name alone.
func mayBeElsewhere(n *lineage.Node) bool {
	return n.Root == "" && (n.Trace().InWorktree || n.Trace().Dir == "")
}

func (r Repository) factsOf(h *evidence.History, judged []evidence.Judged, rewritten map[string]bool, lastEdits map[string]time.Time) []*evidence.Facts {
	all := make([]*evidence.Facts, len(judged))
	for i, n := range r.Plans {
		facts := &evidence.Facts{Verdict: judged[i].Verdict, Top: r.Top, Saved: n.ModTime}
		if n.Root != "" {
			facts.Created, facts.Modified = r.datesOf(h, n, rewritten, lastEdits)
		}
		all[i] = facts
	}
	for i, bases := range evidence.BuildsOn(h, judged) {
		for _, base := range bases {
			all[i].BuildsOn, all[base].BaseOf = append(all[i].BuildsOn, r.Plans[base].Path), append(all[base].BaseOf, r.Plans[i].Path)
		}
	}
	return all
}
