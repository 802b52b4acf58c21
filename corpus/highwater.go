package corpus

import (
	"planls/analysis/plan"
	"planls/corpus/buffer"
)

// A highWater mark is the furthest that a plan had come on disk since the user last saved it.
type highWater struct {
	best      *plan.Plan
	overtaken bool // an outside write has since put less progress there
}

// markHighWater starts a mark from the first version of a plan that is about to be replaced.
func (w *Workspace) markHighWater(e *entry) {
	if e.done.Load() && e.Plan() != nil && e.Plan().Guarded && w.marks[e.place.Path] == nil {
		w.marks[e.place.Path] = &highWater{best: e.Plan()}
	}
}

// writtenOutside compares a guarded plan's file with what it held before.
func (w *Workspace) writtenOutside(path string) {
	e := w.entries[path]
	if e == nil {
		return
	}
	if w.markHighWater(e); w.marks[path] == nil {
		return
	}
	mark, onDisk := w.marks[path], reader{look: files{disk: w.files().disk, states: w.files().states}.from, skim: true}.read(e.place).parsed
	switch {
	case onDisk == nil:
	case w.bufferEquals(path, onDisk.Doc.Text) && !mark.overtaken, !onDisk.IsBehind(mark.best):
		*mark = highWater{best: onDisk.Plan} // the user's own save, or progress
	default:
		mark.overtaken = true
	}
}

// noticeReload catches an editor that loads an outside write before the watcher has reported it.
// The user's own edits reach the buffer first and the disk later.
func (w *Workspace) noticeReload(path string) {
	mark, e := w.marks[path], w.entries[path]
	if mark != nil && e.Plan() != nil && e.Plan().IsBehind(mark.best) && w.BufferState(path) == buffer.InStep {
		mark.overtaken, w.snapshot = true, nil
	}
}

func (w *Workspace) bufferEquals(path, text string) bool {
	b := w.buffers[path]
	return b != nil && b.Holds(buffer.DigestOf(text))
}

func (w *Workspace) lostProgress() map[string]*plan.Plan {
	lost := map[string]*plan.Plan{}
	for path, mark := range w.marks {
		if mark.overtaken {
			lost[path] = mark.best
		}
	}
	return lost
}
