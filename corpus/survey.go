package corpus

import (
	"context"
	"path/filepath"
	"sync"
	"time"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/corpus/disk"
	"planls/corpus/git/history"
)

// A survey is what one repository showed of its plans.
type survey struct {
	facts   map[string]*evidence.Facts // by the path of a plan
	history *evidence.History          // nil unless it is worth its memory
	basis   basis
}

// survey asks several repositories at once, and returns the answers by top folder.
func (s *Snapshot) survey(ctx context.Context, due []Repository, progress GitProgress, keepHistory func(Repository) bool) map[string]survey {
	const atOnce = 3 // an index may take 50 MB to build
	var mu sync.Mutex
	var workers sync.WaitGroup
	surveys, turns := map[string]survey{}, make(chan struct{}, atOnce)
	for _, r := range due {
		turns <- struct{}{}
		workers.Go(func() {
			defer func() { <-turns }()
			found := survey{basis: s.basisOf(r)}
			if h, judged, err := s.Examine(ctx, r, progress); err == nil {
				if found.facts = r.factsOf(h, judged); keepHistory(r) {
					found.history = h
				}
			}
			mu.Lock()
			defer mu.Unlock()
			surveys[r.Top] = found
		})
	}
	workers.Wait()
	return surveys
}

// LoadHistory runs git, and returns as much of a repository's history as its plans need.
func (s *Snapshot) LoadHistory(ctx context.Context, r Repository, progress GitProgress) (*evidence.History, error) {
	if r.Off {
		return nil, ErrTurnedOff
	}
	request := history.Request{Root: r.Top, Cache: s.Env.CacheDir}
	if progress != nil {
		request.Progress = func(done, total int) { progress(r.Top, done, total) }
	}
	for _, n := range r.Plans {
		if born := n.Born(); request.Since.IsZero() || born.Before(request.Since) {
			request.Since = born
		}
		if path := r.Relative(n.Path); path != "" {
			request.Plans = append(request.Plans, path)
		}
	}
	return history.Load(ctx, request)
}

// Examine runs git, and judges each of a repository's plans, in their order.
func (s *Snapshot) Examine(ctx context.Context, r Repository, progress GitProgress) (*evidence.History, []evidence.Judged, error) {
	h, err := s.LoadHistory(ctx, r, progress)
	if err != nil {
		return nil, nil, err
	}
	judged, each := make([]evidence.Judged, len(r.Plans)), make([]*evidence.Judged, len(r.Plans))
	for i, promises := range s.promisesOf(ctx, r) {
		judged[i].Plan, each[i] = r.describe(r.Plans[i], promises), &judged[i]
	}
	inParallel(ctx, each, func(p *evidence.Judged) { p.Verdict = evidence.Judge(h, p.Plan) })
	return h, judged, ctx.Err()
}

// Relative is a path as git spells it, or "" if it lies outside the repository.
func (r Repository) Relative(path string) string {
	if rest, inside := disk.Below(r.Top, path); inside {
		return filepath.ToSlash(rest)
	}
	return ""
}

func (r Repository) describe(n *lineage.Node, promises evidence.Promises) evidence.Plan {
	return evidence.Plan{Promises: promises, Path: r.Relative(n.Path), Born: n.Born()}
}

func (r Repository) factsOf(h *evidence.History, judged []evidence.Judged) map[string]*evidence.Facts {
	all := make(map[string]*evidence.Facts, len(judged))
	for i, n := range r.Plans {
		facts := &evidence.Facts{Verdict: judged[i].Verdict, Top: r.Top, Saved: n.ModTime}
		if n.Root != "" {
			facts.Created, facts.Modified = r.datesOf(h, n)
		}
		all[n.Path] = facts
	}
	for i, bases := range evidence.BuildsOn(h, judged) {
		for _, base := range bases {
			later, earlier := r.Plans[i].Path, r.Plans[base].Path
			all[later].BuildsOn, all[earlier].BaseOf = append(all[later].BuildsOn, earlier), append(all[earlier].BaseOf, later)
		}
	}
	return all
}

// datesOf gives the plan's first commit, and its last unless one of its files has changed since.
func (r Repository) datesOf(h *evidence.History, n *lineage.Node) (created, modified time.Time) {
	if file := h.File(r.Relative(n.Path)); file == nil || !file.Exists() {
		return created, modified
	}
	created, _ = h.Dates(r.Relative(n.Path))
	for _, path := range n.Files() {
		path = r.Relative(path)
		if h.Changed(path) {
			return created, time.Time{}
		}
		if _, last := h.Dates(path); last.After(modified) {
			modified = last
		}
	}
	return created, modified
}
