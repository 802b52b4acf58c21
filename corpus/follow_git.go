package corpus

import (
	"context"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"planls/analysis/lineage"
	"planls/corpus/cache"
	"planls/corpus/git"
	"planls/corpus/watch"
)

// A basis is what a survey was made from. While it stays the same, only uncommitted work can have changed.
type basis struct {
	plans   []cache.Input
	origins []origin
	git     [len(gitNames)]cache.Stamp
	near    bool // the user is at work in it
	at      time.Time
}

// An origin is what a verdict takes from outside a plan's files.
type origin struct {
	Born, Seen int64
	Elsewhere  bool
}

// gitNames are those that change with a commit, a switch of branches or a reset. The branch itself moves
// after the first three, and before the lock goes. The rest come and go with a rebase or a bisection.
var gitNames = [...]string{"logs/HEAD", "HEAD", "index", "HEAD.lock", "rebase-merge", "rebase-apply", "BISECT_LOG"}

func gitFiles(top string) (files [len(gitNames)]string) {
	dir := git.Dir(top)
	for i, name := range gitNames {
		files[i] = filepath.Join(dir, name)
	}
	return files
}

func (s *Snapshot) basisOf(r Repository) basis {
	b := basis{at: time.Now()}
	for _, n := range r.Plans {
		saved := readingOf(n)
		b.near = b.near || n.Root != "" || s.IsOpen(n.Path)
		b.plans = append(append(b.plans, cache.Input{Path: n.Path, Stamp: saved.Stamp}), saved.Inputs...)
		born, seen := n.Born()
		b.origins = append(b.origins, origin{born.Unix(), seen.Unix(), mayBeElsewhere(n)})
	}
	for i, path := range gitFiles(r.Top) {
		b.git[i] = cache.StampAt(path)
	}
	return b
}

// holds reports whether a survey is still good. Source files are not watched, so where the user is
// at work it lasts only a while.
func (b basis) holds(now basis) bool {
	const while = 30 * time.Second
	return b.git == now.git && slices.Equal(b.plans, now.plans) && slices.Equal(b.origins, now.origins) &&
		(!now.near || now.at.Sub(b.at) < while)
}

// rejudge starts bringing the repositories' verdicts up to date, once every plan is read.
func (l *Live) rejudge() {
	if l.stage < lineage.Complete {
		return
	}
	l.start(&l.judging, func() func() {
		s := l.Snapshot()
		return func() {
			surveys, near := s.resurvey(l.ctx)
			news := !reflect.DeepEqual(factsOf(surveys), s.facts.evidence)
			use := func() {
				l.useSurveys(surveys)
				l.followed = near
				l.watchRepositories()
			}
			if news {
				l.change(use)
				return
			}
			l.Lock()
			defer l.Unlock()
			use()
		}
	})
}

// resurvey asks again the repositories that may have changed, and lists those where the user is at work.
func (s *Snapshot) resurvey(ctx context.Context) (surveys map[string]survey, near []string) {
	var due []Repository
	surveys = map[string]survey{}
	for _, r := range s.Repositories(s.graph.Plans()) {
		if r.Off {
			continue
		}
		now := s.basisOf(r)
		if old := s.facts.surveys[r.Top]; old.basis.holds(now) {
			surveys[r.Top] = old
		} else {
			due = append(due, r)
		}
		if now.near {
			near = append(near, r.Top)
		}
	}
	maps.Copy(surveys, s.survey(ctx, due, nil))
	return surveys, near
}

// watchRepositories asks to be told of commits. One that was made before the watch began is found now.
func (l *Live) watchRepositories() {
	for _, top := range l.followed {
		for i, path := range gitFiles(top) {
			l.watcher.Add(watch.Folder{Path: filepath.Dir(path)})
			if l.judging.running && l.facts.surveys[top].basis.git[i] != cache.StampAt(path) {
				l.judging.again = true
			}
		}
	}
}

// followGit takes paths in watched folders, some of which may tell of a commit.
func (l *Live) followGit(paths []string) {
	for _, top := range l.followed {
		files := gitFiles(top)
		if slices.ContainsFunc(files[:], func(file string) bool { return slices.Contains(paths, file) }) {
			l.rejudge()
			return
		}
	}
}
