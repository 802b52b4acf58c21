package corpus

import (
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"sync"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/corpus/cache"
	"planls/corpus/git/history"
)

// A survey is what one repository showed of its plans.
type survey struct {
	facts map[string]*evidence.Facts // by the path of a plan
	basis basis
}

// survey asks several repositories at once, and returns the answers by top folder.
func (s *Snapshot) survey(ctx context.Context, due []Repository, progress GitProgress) map[string]survey {
	const atOnce = 3 // an index may take 50 MB to build
	var mu sync.Mutex
	var workers sync.WaitGroup
	surveys, turns := map[string]survey{}, make(chan struct{}, atOnce)
	for _, r := range due {
		turns <- struct{}{}
		workers.Go(func() {
			defer func() { <-turns }()
			found := survey{facts: map[string]*evidence.Facts{}, basis: s.basisOf(r)}
			for i, facts := range s.factsIn(ctx, r, found.basis, progress) {
				found.facts[r.Plans[i].Path] = facts
			}
			mu.Lock()
			defer mu.Unlock()
			surveys[r.Top] = found
		})
	}
	workers.Wait()
	return surveys
}

// judgement is the facts on a repository's plans, in their order, with all that they follow from.
type judgement struct {
	Git     [sha256.Size]byte
	Plans   []cache.Input
	Origins []origin
	Facts   []*evidence.Facts
}

// factsIn gives the facts on each of a repository's plans, or none. While neither has changed, it opens no history.
func (s *Snapshot) factsIn(ctx context.Context, r Repository, b basis, progress GitProgress) []*evidence.Facts {
	file, read := cache.ValueOf[judgement](s.Env.CacheDir, r.Top, "verdicts"), make(chan judgement, 1)
	go func() { read <- file.Read() }()
	state, err := s.lookAt(ctx, r, progress)
	if err != nil {
		return nil
	}
	if last := <-read; last.Git == state.Digest() && slices.Equal(last.Plans, b.plans) && slices.Equal(last.Origins, b.origins) {
		return last.Facts
	}
	h, judged, err := s.judge(ctx, r, state)
	if err != nil {
		return nil
	}
	facts := r.factsOf(h, judged, s.rewritten(ctx, r, h), r.lastEdits(ctx, h))
	if ctx.Err() == nil && !slices.ContainsFunc(r.Plans, func(n *lineage.Node) bool { return !readingOf(n).cacheable }) {
		file.Write(judgement{state.Digest(), b.plans, b.origins, facts})
	}
	return facts
}

// Examine runs git, and judges each of a repository's plans, in their order. The error says why there are no verdicts.
func (s *Snapshot) Examine(ctx context.Context, r Repository, progress GitProgress) (*evidence.History, []evidence.Judged, error) {
	state, err := s.lookAt(ctx, r, progress)
	if err != nil {
		return nil, nil, err
	}
	return s.judge(ctx, r, state)
}

// lookAt asks for as much of a repository's history as its plans need.
func (s *Snapshot) lookAt(ctx context.Context, r Repository, progress GitProgress) (*history.State, error) {
	if r.Off {
		return nil, errors.New("the configuration says repository = false")
	}
	request := history.Request{Root: r.Top, Cache: s.Env.CacheDir}
	if progress != nil {
		request.Progress = func(done, total int) { progress(r.Top, done, total) }
	}
	for _, n := range r.Plans {
		if born, _ := n.Born(); request.Since.IsZero() || born.Before(request.Since) {
			request.Since = born
		}
		if path := r.Relative(n.Path); path != "" {
			request.Plans = append(request.Plans, path)
		}
	}
	return history.Look(ctx, request)
}

func (s *Snapshot) judge(ctx context.Context, r Repository, state *history.State) (*evidence.History, []evidence.Judged, error) {
	read := make(chan []evidence.Promises, 1)
	go func() { read <- s.promisesOf(ctx, r) }()
	h, err := state.History(ctx)
	promises := <-read
	if err != nil {
		return nil, nil, err
	}
	judged, each := make([]evidence.Judged, len(r.Plans)), make([]*evidence.Judged, len(r.Plans))
	for i, n := range r.Plans {
		judged[i].Plan, each[i] = r.describe(h, n, promises[i]), &judged[i]
	}
	inParallel(ctx, each, func(p *evidence.Judged) { p.Verdict = evidence.Judge(h, p.Plan) })
	return h, judged, ctx.Err()
}
