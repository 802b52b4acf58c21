package corpus

import (
	"context"
	"maps"
	"reflect"
	"slices"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/corpus/git/history"
)

// History reads the index behind a plan's verdict from the cache, or returns nil. It runs no git.
func (s *Snapshot) History(n *lineage.Node) *evidence.History {
	if top := n.Evidence().Top; top != "" {
		return history.Cached(s.Env.CacheDir, top)
	}
	return nil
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
	w.useSurveys(s.survey(ctx, due, progress))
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
				facts[n.Path] = &evidence.Facts{Top: r.Top, Verdict: evidence.Judge(h, r.describe(h, n, s.readPromises(n)))}
			}
		}
		surveys[r.Top] = survey{facts: facts}
	}
	w.useSurveys(surveys)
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
