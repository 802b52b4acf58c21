package corpus

import (
	"planls/analysis/lineage"
	"planls/analysis/plan"
)

// A guard remembers the furthest that a plan had come on disk since the user last saved it.
type guard struct {
	best      plan.Plan
	overtaken bool // an outside write has since put less progress there
}

func newGuard(p *plan.Plan) *guard {
	return &guard{best: plan.Plan{Progress: p.Progress, Phases: p.Phases}}
}

// writtenOutside compares a guarded plan's file with what it held before.
func (c *Corpus) writtenOutside(path string) {
	g := c.guarded[path]
	place, _, known := c.graph.Known(path)
	if g == nil || !known {
		return
	}
	onDisk := overlay{}.read(place).plan
	switch {
	case onDisk == nil:
	case c.IsOpen(path) && c.overlay[path] == onDisk.Doc.Text && !g.overtaken, !onDisk.IsBehind(&g.best):
		c.guarded[path] = newGuard(onDisk) // the user's own save, or progress
	default:
		g.overtaken = true
	}
}

// LostProgress implements [check.World].
func (c *Corpus) LostProgress(n *lineage.Node) *plan.Plan {
	if g := c.guarded[n.Path]; g != nil && g.overtaken && n.IsBehind(&g.best) {
		return &g.best
	}
	return nil
}
