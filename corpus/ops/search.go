package ops

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"planls/analysis/lineage"
	"planls/analysis/search"
	"planls/corpus"
)

// A Hit is a plan that has every word of a query.
type Hit struct {
	Row
	Snippet search.Snippet
}

// A candidate is a plan on its way to being a hit.
type candidate struct {
	*lineage.Node
	current bool
	subject search.Subject // without the texts
	score   float64
}

// Search finds the best plans for a query, at most limit, and reports whether there are more. Those of
// the current project come first.
func (v View) Search(ctx context.Context, plans []*lineage.Node, q *search.Query, limit int) (hits []Hit, more bool, err error) {
	scanner := v.snapshot.Scanner()
	defer scanner.Save()
	var named, others []*candidate
	for _, n := range plans {
		c := &candidate{Node: n, current: v.IsCurrent(n)}
		c.subject = search.Subject{Title: n.Title, Names: strings.Join(append(n.Stored.TagNames(), n.Name), " ")}
		if q.IsNamedIn(&c.subject) {
			named = append(named, c)
		} else {
			others = append(others, c)
		}
	}
	// If enough plans have a word in their titles, most of the others cannot be among the best.
	found := rank(ctx, scanner, q, named, nil)
	if len(found) > limit && found[limit].score >= q.Ceiling() {
		others = slices.DeleteFunc(others, func(c *candidate) bool { return !c.current || found[limit].current })
	}
	found = rank(ctx, scanner, q, others, found)

	best := found[:min(limit, len(found))]
	hits = make([]Hit, len(best))
	scanner.Scan(ctx, nodesOf(best), nil, func(i int, texts []string) {
		snippet, inText := q.Snippet(best[i].with(texts))
		if !inText {
			snippet = search.Snippet{Path: best[i].Path, Line: int(best[i].TitleAt.Start.Line), Text: best[i].Label()}
		}
		hits[i] = Hit{RowOf(v.snapshot, best[i].Node), snippet}
	})
	return hits, len(found) > limit, ctx.Err()
}

// rank adds the candidates that match to those found, and sorts them all.
func rank(ctx context.Context, scanner *corpus.Scanner, q *search.Query, candidates, found []*candidate) []*candidate {
	scanner.Scan(ctx, nodesOf(candidates),
		func(i int, sketch search.Sketch) bool { return q.MayMatch(&candidates[i].subject, sketch) },
		func(i int, texts []string) { candidates[i].score = q.Score(candidates[i].with(texts)) })
	found = append(found, slices.DeleteFunc(candidates, func(c *candidate) bool { return c.score == 0 })...)
	slices.SortFunc(found, func(a, b *candidate) int {
		if order := cmp.Or(trueFirst(a.current, b.current), cmp.Compare(b.score, a.score)); order != 0 {
			return order
		}
		return cmp.Or(b.Modified().Compare(a.Modified()), strings.Compare(a.Path, b.Path))
	})
	return found
}

func nodesOf(candidates []*candidate) []*lineage.Node {
	nodes := make([]*lineage.Node, len(candidates))
	for i, c := range candidates {
		nodes[i] = c.Node
	}
	return nodes
}

func (c *candidate) with(texts []string) *search.Subject {
	s := c.subject
	s.Add(c.Path, texts[0], int(c.HeaderEnd))
	for i, part := range c.Parts {
		s.Add(part, texts[i+1], 0)
	}
	return &s
}

// grep keeps the plans that match in their title and body, or in another of their files.
func grep(s *Snapshot, plans []*lineage.Node, pattern *search.Pattern) (kept []*lineage.Node) {
	scanner, matched := s.Scanner(), make([]bool, len(plans))
	defer scanner.Save()
	scanner.Scan(context.Background(), plans,
		func(i int, sketch search.Sketch) bool { return pattern.MayMatch(plans[i].Label(), sketch) },
		func(i int, texts []string) {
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
