package ops

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"planls/analysis/lineage"
	"planls/analysis/search"
)

// A Hit is a plan that has every word of a query.
type Hit struct {
	Row
	Snippet search.Snippet
}

// Search finds the best plans for a query, at most limit, and counts all that have its words. Those
// of the current project come first.
func (v View) Search(ctx context.Context, plans []*lineage.Node, q *search.Query, limit int) (hits []Hit, total int, err error) {
	type scored struct {
		*lineage.Node
		score   float64
		current bool
	}
	found := make([]scored, len(plans))
	err = v.snapshot.Scan(ctx, plans, func(i int, texts []string) {
		if score := q.Score(subjectOf(plans[i], texts)); score > 0 {
			found[i] = scored{plans[i], score, v.IsCurrent(plans[i])}
		}
	})
	found = slices.DeleteFunc(found, func(s scored) bool { return s.Node == nil })
	slices.SortFunc(found, func(a, b scored) int {
		if order := cmp.Or(trueFirst(a.current, b.current), cmp.Compare(b.score, a.score)); order != 0 {
			return order
		}
		return cmp.Or(b.Modified().Compare(a.Modified()), strings.Compare(a.Path, b.Path))
	})
	best := make([]*lineage.Node, min(limit, len(found)))
	for i := range best {
		best[i] = found[i].Node
	}
	hits = make([]Hit, len(best))
	err = cmp.Or(err, v.snapshot.Scan(ctx, best, func(i int, texts []string) {
		n := best[i]
		snippet, inText := q.Snippet(subjectOf(n, texts))
		if !inText {
			snippet = search.Snippet{Path: n.Path, Line: int(n.TitleAt.Start.Line), Text: n.Label()}
		}
		hits[i] = Hit{RowOf(v.snapshot, n), snippet}
	}))
	return hits, len(found), err
}

func subjectOf(n *lineage.Node, texts []string) *search.Subject {
	s := &search.Subject{Title: n.Title, Names: strings.Join(append(n.Stored.TagNames(), n.Name), " ")}
	s.Add(n.Path, texts[0], int(n.HeaderEnd))
	for i, part := range n.Parts {
		s.Add(part, texts[i+1], 0)
	}
	return s
}

// grep keeps the plans that match in their title and body, or in another of their files.
func grep(s *Snapshot, plans []*lineage.Node, pattern *search.Pattern) (kept []*lineage.Node) {
	matched := make([]bool, len(plans))
	_ = s.Scan(context.Background(), plans, func(i int, texts []string) { // only the context could fail it
		texts[0] = texts[0][min(int(plans[i].HeaderEnd), len(texts[0])):]
		matched[i] = slices.ContainsFunc(texts, func(body string) bool { return pattern.Matches(plans[i].Label(), body) })
	})
	for i, n := range plans {
		if matched[i] {
			kept = append(kept, n)
		}
	}
	return kept
}
