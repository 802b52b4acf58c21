package lineage

import (
	"slices"
	"strings"

	"planls/analysis/near"
	"planls/analysis/plan"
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
	written, _ = plan.SplitName(written)
	names := make([]string, 0, len(g.nodes))
	for _, n := range g.inOrder() {
		names = append(names, n.Name)
	}
	var found []*Node
	for _, name := range near.Words(written, names, limit) {
		found = append(found, g.WithID(name)...)
	}
	if len(found) > 0 {
		return found
	}
	// A misspelt short id is too unlike the full one, so compare as many words as were written.
	owners, words := map[string]*Node{}, strings.Count(written, "-")+1
	for i, n := range g.inOrder() {
		names[i] = lastWords(n.Name, words)
		owners[names[i]] = n
	}
	for _, tail := range near.Words(written, names, limit) {
		if owners[tail].isPlan() {
			found = append(found, owners[tail])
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
