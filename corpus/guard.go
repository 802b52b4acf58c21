package corpus

import (
	"planls/analysis/lineage"
	"planls/analysis/phased"
	"planls/analysis/plan"
	"planls/corpus/buffer"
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
	onDisk := files{disk: c.disk}.read(place).plan
	switch {
	case onDisk == nil:
	case c.bufferEquals(path, onDisk.Doc.Text) && !g.overtaken, !onDisk.IsBehind(&g.best):
		c.guarded[path] = newGuard(onDisk) // the user's own save, or progress
	default:
		g.overtaken = true
	}
}

// noticeReload catches an editor that loads an outside write before the watcher has reported it.
// The user's own edits reach the buffer first and the disk later.
func (c *Corpus) noticeReload(path string) {
	g := c.guarded[path]
	if _, p, _ := c.graph.Known(path); g == nil || p == nil || !p.IsBehind(&g.best) {
		return
	}
	if onDisk, err := c.disk.ReadText(path); err == nil && c.bufferEquals(path, onDisk) {
		g.overtaken = true
	}
}

func (c *Corpus) bufferEquals(path, text string) bool {
	b := c.buffers[path]
	return b != nil && b.Holds(buffer.DigestOf(text))
}

// LostProgress implements [check.World].
func (c *Corpus) LostProgress(n *lineage.Node) *plan.Plan {
	g, switchedOff := c.guarded[n.Path], phased.Modes{}.With(c.Env.Getenv).Unguarded
	if g != nil && g.overtaken && n.Guarded && !switchedOff && n.IsBehind(&g.best) {
		return &g.best
	}
	return nil
}
