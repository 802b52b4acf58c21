package server

import (
	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/corpus"
)

// PathOn lets any system test the paths of another.
var PathOn = pathOn

// The tests' servers have a check that panics, and a method that waits to be cancelled.
func init() {
	check.Common = append(check.Common, &check.Check{Corpus: func(n *lineage.Node, _ check.World, _ *check.Report) {
		if n.Name == "panics-on-purpose" {
			panic(n.Name)
		}
	}})
	handlers["test/wait"] = func(r *request, _ []byte) (any, error) {
		return nil, r.await(func(*corpus.Snapshot) bool { return false })
	}
}
