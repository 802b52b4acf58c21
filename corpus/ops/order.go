package ops

import (
	"cmp"
	"slices"

	"golang.org/x/text/cases"

	"planls/analysis/lineage"
	"planls/analysis/status"
)

// SortKeys lists what plans can be sorted by.
var SortKeys = []string{"modified", "created", "id", "title", "status", "intent"}

// An Order sorts plans. Its zero value puts the newest last.
type Order struct {
	By         string // one of [SortKeys]
	Descending bool
}

// A sortKey is worked out once per plan. Each way of sorting fills the parts that it needs.
type sortKey struct {
	node *lineage.Node
	rank int
	text string
	time int64
}

func (o Order) keyOf(n *lineage.Node) sortKey {
	switch o.By {
	case "created":
		return sortKey{node: n, text: n.Created(), time: n.Started().UnixMicro()}
	case "id":
		return sortKey{node: n, text: n.ShortID()}
	case "title":
		return sortKey{node: n, text: cases.Fold().String(n.Label())}
	case "status":
		return sortKey{node: n, rank: rankIn(status.All, n.Status().Status), time: n.Modified().UnixMicro()}
	case "intent":
		return sortKey{node: n, rank: rankIn(status.Intents, n.Intent()), time: n.Modified().UnixMicro()}
	}
	return sortKey{node: n, time: n.Modified().UnixMicro()}
}

// rankIn is a word's position in a vocabulary. Other words come last.
func rankIn[W ~string](vocabulary []W, word W) int {
	if i := slices.Index(vocabulary, word); i >= 0 {
		return i
	}
	return len(vocabulary)
}

// Sort puts plans in order. Ties go by id.
func (o Order) Sort(plans []*lineage.Node) {
	keys := make([]sortKey, len(plans))
	for i, n := range plans {
		keys[i] = o.keyOf(n)
	}
	slices.SortFunc(keys, func(a, b sortKey) int {
		if order := cmp.Or(a.rank-b.rank, cmp.Compare(a.text, b.text), cmp.Compare(a.time, b.time)); order != 0 {
			return order
		}
		return cmp.Or(cmp.Compare(a.node.ID(), b.node.ID()), cmp.Compare(a.node.Path, b.node.Path))
	})
	for i, key := range keys {
		plans[i] = key.node
	}
	if o.Descending {
		slices.Reverse(plans)
	}
}

// Highest keeps the plans that sort highest, which are the last or the first by direction.
func (o Order) Highest(sorted []*lineage.Node, count int) []*lineage.Node {
	count = min(count, len(sorted))
	if o.Descending {
		return sorted[:count]
	}
	return sorted[len(sorted)-count:]
}

// NewestFirst is the order of the editors' views. Plans of the same moment stay as they are.
func NewestFirst(plans []*lineage.Node) {
	slices.SortStableFunc(plans, func(a, b *lineage.Node) int { return b.Modified().Compare(a.Modified()) })
}
