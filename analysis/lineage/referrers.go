package lineage

import (
	"path"
	"slices"
	"strings"

	"planls/analysis/plan"
)

// Referrers lists the places in all plans that name one of this plan's files. It asks for the
// documents of each plan that may do so.
func (n *Node) Referrers(documents func(*Node) []*plan.Document) []Occurrence {
	return n.graph.Referrers([]*Node{n}, documents)
}

// Referrers is [Node.Referrers] for any number of plans, in one pass over the graph.
func (g *Graph) Referrers(targets []*Node, documents func(*Node) []*plan.Document) []Occurrence {
	wanted, names, words := map[*Node]bool{}, map[plan.Key]bool{}, map[uint16]bool{}
	for _, n := range targets {
		wanted[n] = true
		for _, file := range n.Files() {
			stem, _ := g.SplitName(file)
			names[plan.KeyOf(stem)] = true
		}
		for _, name := range [...]string{n.Name, n.ShortID()} {
			names[plan.KeyOf(name)], words[uint16(plan.KeyOf(name))] = true, true
		}
	}
	mayName := func(ref plan.Ref) bool {
		base := path.Base(strings.ReplaceAll(ref.Target, `\`, "/"))
		stem, _ := g.SplitName(base)
		return ref.Numbered || names[plan.KeyOf(stem)] || names[plan.KeyOf(base)]
	}
	isWanted := func(o Occurrence) bool { return wanted[o.Target] }
	var found []Occurrence
	for _, other := range g.Plans() {
		if !other.Words.MayHoldAny(words) && !slices.ContainsFunc(other.summarized(mayName), isWanted) {
			continue
		}
		for _, doc := range documents(other) {
			found = append(found, slices.DeleteFunc(other.occurrencesIn(doc, Everywhere, mayName), func(o Occurrence) bool { return !isWanted(o) })...)
		}
	}
	return found
}
