package corpus

import (
	"context"
	"maps"
	"slices"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/analysis/outline"
	"planls/analysis/read"
	"planls/corpus/cache"
)

// Only plans with a repository need their promises, so those are cached apart from the summaries.

// promised is a plan's promises, with the state of the files that they were read from.
type promised struct {
	Stamp    cache.Stamp
	Inputs   []cache.Input
	Promises evidence.Promises
}

// promisesOf gives the promises of each of a repository's plans, in their order.
func (s *Snapshot) promisesOf(ctx context.Context, r Repository) []evidence.Promises {
	file, known := cache.ValueOf[map[string]promised](s.Env.CacheDir, r.Top, "promises"), map[string]promised{}
	maps.Copy(known, file.Read())
	all, unread := make([]evidence.Promises, len(r.Plans)), []int(nil)
	for i, n := range r.Plans {
		now := readingOf(n)
		if p, ok := known[n.Path]; ok && p.Stamp == now.Stamp && slices.Equal(p.Inputs, now.Inputs) {
			all[i] = p.Promises
		} else {
			unread = append(unread, i)
		}
	}
	inParallel(ctx, unread, func(i int) { all[i] = s.readPromises(r.Plans[i]) })
	learnt := false
	for _, i := range unread {
		if now := readingOf(r.Plans[i]); now.cacheable {
			known[now.Place.Path], learnt = promised{now.Stamp, now.Inputs, all[i]}, true
		}
	}
	if learnt && ctx.Err() == nil {
		// Another run may look at more of the plans than this one did.
		maps.DeleteFunc(known, func(path string, p promised) bool { return p.Stamp != cache.StampAt(path) })
		file.Write(known)
	}
	return all
}

// readPromises reads the plan as it was saved, so that typing changes no verdict.
func (s *Snapshot) readPromises(n *lineage.Node) evidence.Promises {
	var outlines []*outline.Outline
	for _, path := range n.Files() {
		text, _ := s.guarding(n.Root).disk.ReadText(path)
		if doc, err := read.Document(path, text); err == nil {
			outlines = append(outlines, doc.Outline)
		}
	}
	return evidence.Read(outlines...)
}

func readingOf(n *lineage.Node) *reading { return n.File().(*entry).read() }
