package lineage

import (
	"slices"
	"strings"

	"planls/analysis/near"
)

// MayHaveMeant lists the other plans that this one may mean by a misspelt id, the nearest first.
func (n *Node) MayHaveMeant(written string) []*Node {
	found := slices.DeleteFunc(n.graph.resembling(written), func(other *Node) bool { return other == n })
	slices.SortStableFunc(found, n.nearerFirst)
	return found
}

// resembling returns the plans that have one of the few ids, in full or short, most like the written one.
func (g *Graph) resembling(written string) []*Node {
	const limit = 3
	written, _ = g.SplitName(written)
	names := slices.Clone(g.names)
	var found []*Node
	for _, name := range near.Words(written, names, limit) {
		found = append(found, g.WithID(name)...)
	}
	if len(found) > 0 {
		return found
	}
	// A misspelt short id is too unlike the full one, so compare as many words as were written.
	owners, words := map[string]int32{}, strings.Count(written, "-")+1
	for i, name := range g.names {
		names[i] = lastWords(name, words)
		owners[names[i]] = int32(i)
	}
	for _, tail := range near.Words(written, names, limit) {
		if n := g.node(owners[tail]); n != nil {
			found = append(found, n)
		}
	}
	return found
}

// lastWords is the end of a name that has so many words, or all of it.
func lastWords(name string, count int) string {
	for tail := range tails(name, '-', count) {
		return tail
	}
	return name
}
