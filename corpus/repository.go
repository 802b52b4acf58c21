package corpus

import (
	"context"
	"errors"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/corpus/git"
	"planls/corpus/git/history"
)

// A Repository is a git work tree with the plans that are about it: those in it, and those that an
// agent wrote while working there.
type Repository struct {
	Top   string
	Plans []*lineage.Node
	Off   bool // the configuration says to leave it alone
}

// ErrTurnedOff is the reason for having no verdicts that the user chose.
var ErrTurnedOff = errors.New("the configuration says repository = false")

// Repositories groups plans by the repository that they are about, in order of path. It runs no git.
func (s *Snapshot) Repositories(plans []*lineage.Node) []Repository {
	type home struct {
		top string
		off bool
	}
	homes, grouped := map[string]home{}, map[home][]*lineage.Node{}
	for _, n := range plans {
		dir := n.Root
		if dir == "" {
			dir = filepath.FromSlash(n.Trace().Dir)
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

// History is that of a plan's repository, or nil. It is kept only for the projects in scope, for
// open plans, and for plans that [Workspace.Judge] was asked about by themselves.
func (s *Snapshot) History(n *lineage.Node) *evidence.History {
	return s.facts.surveys[n.Evidence().Top].history
}

// GitProgress is told how many of the versions of a repository's files have been read. It may be nil,
// and is called from several goroutines.
type GitProgress func(top string, done, total int)

// Judge asks git for the verdicts and dates of some plans, and of the others in their repositories.
// Every plan and transcript should have been read.
func (w *Workspace) Judge(ctx context.Context, progress GitProgress, plans ...*lineage.Node) {
	s := w.Snapshot()
	wanted := s.Repositories(plans)
	if len(wanted) == 0 {
		return
	}
	due := slices.DeleteFunc(s.Repositories(s.graph.Plans()), func(r Repository) bool {
		return r.Off || !slices.ContainsFunc(wanted, func(other Repository) bool { return !other.Off && other.Top == r.Top })
	})
	w.useSurveys(s.survey(ctx, due, progress, func(r Repository) bool { return len(due) == 1 || s.isNear(r) }))
}

// Recall gives a few plans the verdicts that the cached history allows, for a hook. It runs no git and
// reads no other plan, so it knows nothing of the latest commits or of uncommitted work, and gives no dates.
func (w *Workspace) Recall(plans ...*lineage.Node) {
	s, surveys := w.Snapshot(), map[string]survey{}
	for _, r := range s.Repositories(plans) {
		if r.Off {
			continue
		}
		h, facts := history.Cached(s.Env.CacheDir, r.Top), map[string]*evidence.Facts{}
		for _, n := range r.Plans {
			if h != nil {
				facts[n.Path] = &evidence.Facts{Top: r.Top, Verdict: evidence.Judge(h, r.describe(n, s.readPromises(n)))}
			}
		}
		surveys[r.Top] = survey{facts: facts}
	}
	w.useSurveys(surveys)
}

// isNear reports whether the user is at work in a repository.
func (s *Snapshot) isNear(r Repository) bool {
	return slices.ContainsFunc(r.Plans, func(n *lineage.Node) bool { return n.Root != "" || s.IsOpen(n.Path) })
}

// useSurveys replaces all that is known from repositories.
func (w *Workspace) useSurveys(surveys map[string]survey) {
	if all := factsOf(surveys); !reflect.DeepEqual(all, w.facts.evidence) {
		w.learn(func(f *facts) { f.evidence = all })
	}
	w.facts.surveys, w.snapshot = surveys, nil
}

func factsOf(surveys map[string]survey) (all map[string]*evidence.Facts) {
	for _, found := range surveys {
		if all == nil {
			all = maps.Clone(found.facts)
		} else {
			maps.Copy(all, found.facts)
		}
	}
	return all
}
