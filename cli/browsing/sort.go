package browsing

import (
	"cmp"
	"slices"

	"github.com/spf13/cobra"
	"golang.org/x/text/cases"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/status"
	"planls/cli/app"
)

// An ordering holds --sort and --order.
type ordering struct{ by, direction string }

func orderingFlags(command *cobra.Command) *ordering {
	o, keys := &ordering{by: "modified", direction: "asc"}, []string{"modified", "created", "id", "title", "status", "intent"}
	app.ChoiceFlag(command, &o.by, "sort", keys, "sort by `KEY`: "+check.Join(keys))
	app.ChoiceFlag(command, &o.direction, "order", []string{"asc", "desc"}, "`DIRECTION`: asc puts the newest last, desc first")
	return o
}

func (o *ordering) descending() bool { return o.direction == "desc" }

// A sortKey is worked out once per plan. Each way of sorting fills the parts that it needs.
type sortKey struct {
	node *lineage.Node
	rank int
	text string
	time int64
}

func (o *ordering) keyOf(n *lineage.Node) sortKey {
	switch o.by {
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

func (o *ordering) sort(plans []*lineage.Node) {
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
	if o.descending() {
		slices.Reverse(plans)
	}
}

// highest keeps the plans that sort highest, which are the last or the first by direction.
func (o *ordering) highest(sorted []*lineage.Node, count int) []*lineage.Node {
	count = min(count, len(sorted))
	if o.descending() {
		return sorted[:count]
	}
	return sorted[len(sorted)-count:]
}
