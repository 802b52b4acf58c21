package corpus

import (
	"maps"
	"slices"

	"planls/analysis"
	"planls/corpus/buffer"
)

// BufferState is how a file's buffer stood to it when last compared. A closed file is in step.
func (w *Workspace) BufferState(path string) buffer.State {
	if b := w.buffers[path]; b != nil {
		return b.State()
	}
	return buffer.InStep
}

// SetBuffer opens a file, or replaces the text of an open one. It reports whether that brought
// new folders in.
func (w *Workspace) SetBuffer(path, text string) (adopted bool) {
	if b := w.buffers[path]; b != nil {
		b.SetFile(w.digestOnDisk(path))
		b.SetText(text)
	} else {
		if e := w.entries[path]; e != nil {
			e.read() // so that what is on disk is known before the buffer hides it
		}
		w.buffers[path] = buffer.Open(text, w.digestOnDisk(path))
	}
	w.layBuffer(path)
	if _, taken := w.placeOf(path); !taken {
		adopted = w.adopt(path)
	}
	w.reread(path)
	w.noticeReload(path)
	return adopted
}

// CloseBuffer lets the disk speak for a file again.
func (w *Workspace) CloseBuffer(path string) {
	delete(w.buffers, path)
	w.setFiles(w.files().without(path))
	w.refresh(path)
}

// Saved says that the editor wrote a buffer to disk.
func (w *Workspace) Saved(path string) {
	if w.compareBuffer(path); w.BufferState(path) == buffer.Conflict {
		w.buffers[path].MarkClean() // something wrote the file again before we saw the save
	}
	w.refresh(path)
	delete(w.marks, path)
	if e := w.entries[path]; e != nil {
		e.read() // it is the next high-water mark
	}
}

// MarkClean takes the editor's word that a buffer has no unsaved edits, and reports whether that is news.
func (w *Workspace) MarkClean(path string) bool {
	if !w.BufferState(path).Unsaved() {
		return false
	}
	w.buffers[path].MarkClean()
	w.refresh(path)
	return true
}

// CompareBuffers looks at the files of the given buffers, or of all, since the watcher reports a
// write late or never. It reports whether any had changed.
func (w *Workspace) CompareBuffers(paths ...string) (changed bool) {
	if len(paths) == 0 {
		paths = slices.Collect(maps.Keys(w.buffers))
	}
	for _, path := range paths {
		before := w.BufferState(path)
		if w.compareBuffer(path); w.BufferState(path) != before {
			w.writtenOutside(path)
			w.refresh(path)
			changed = true
		}
	}
	return changed
}

// Shown reads a plan as an editor shows it when one of its buffers is behind, for positions in that
// buffer. The result has no lineage, and is nil if the text is not a plan.
func (w *Workspace) Shown(path string) *analysis.Open {
	s, lead := w.Snapshot(), path
	if n := s.graph.At(path); n != nil {
		lead = n.Path
	}
	if place, taken := w.placeOf(lead); taken {
		if p := (reader{look: s.with(path, w.buffers[path].Text()).from}).read(place).parsed; p != nil {
			return p.Among(s.graph.Outsider(p.Plan))
		}
	}
	return nil
}

// compareBuffer tells a file's buffer, if it has one, what is on disk now.
func (w *Workspace) compareBuffer(path string) {
	if b := w.buffers[path]; b != nil {
		b.SetFile(w.digestOnDisk(path))
		w.layBuffer(path)
	}
}

// layBuffer lays a buffer over its file, or lifts it if it is behind.
func (w *Workspace) layBuffer(path string) {
	b, f := w.buffers[path], w.files()
	if b.State() == buffer.Behind && f.IsOpen(path) {
		w.setFiles(f.without(path))
	} else if b.State() != buffer.Behind && (!f.IsOpen(path) || f.overlay[path] != b.Text()) {
		w.setFiles(f.with(path, b.Text()))
	}
}

func (w *Workspace) digestOnDisk(path string) buffer.Digest {
	text, err := w.files().disk.ReadText(path)
	if err != nil {
		return buffer.NoFile
	}
	return buffer.DigestOf(text)
}
