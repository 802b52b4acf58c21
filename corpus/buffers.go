package corpus

import (
	"maps"
	"slices"

	"planls/analysis/lineage"
	"planls/corpus/buffer"
)

// IsOpen reports whether an editor's buffer stands in for the file. One that is behind does not.
func (c *Corpus) IsOpen(path string) bool {
	_, open := c.overlay[path]
	return open
}

// BufferState is how a file's buffer stood to it when last compared. A closed file is in step.
func (c *Corpus) BufferState(path string) buffer.State {
	if b := c.buffers[path]; b != nil {
		return b.State()
	}
	return buffer.InStep
}

// SetBuffer opens a file, or replaces the text of an open one. It reports whether that brought
// new folders into the corpus.
func (c *Corpus) SetBuffer(path, text string) (adopted bool) {
	if b := c.buffers[path]; b != nil {
		b.SetFile(c.digestOnDisk(path))
		b.SetText(text)
	} else {
		c.graph.At(path) // so that what is on disk is known before the buffer hides it
		c.buffers[path] = buffer.Open(text, c.digestOnDisk(path))
	}
	c.layBuffer(path)
	if _, _, known := c.graph.Known(path); !known {
		if _, expected := c.scope.Place(path); !expected {
			adopted = c.Adopt(path)
		}
	}
	c.refresh(path)
	c.noticeReload(path)
	return adopted
}

// CloseBuffer lets the disk speak for a file again.
func (c *Corpus) CloseBuffer(path string) {
	delete(c.buffers, path)
	delete(c.overlay, path)
	c.refresh(path)
}

// Saved says that the editor wrote a buffer to disk.
func (c *Corpus) Saved(path string) {
	delete(c.guarded, path)
	if c.compareBuffer(path); c.BufferState(path) == buffer.Conflict {
		c.buffers[path].MarkClean() // something wrote the file again before we saw the save
	}
	c.refresh(path)
}

// MarkClean takes the editor's word that a buffer has no unsaved edits, and reports whether that is news.
func (c *Corpus) MarkClean(path string) bool {
	if !c.BufferState(path).Unsaved() {
		return false
	}
	c.buffers[path].MarkClean()
	c.refresh(path)
	return true
}

// CompareBuffers looks at the files of the given buffers, or of all, since the watcher reports a
// write late or never. It reports whether any had changed.
func (c *Corpus) CompareBuffers(paths ...string) (changed bool) {
	if len(paths) == 0 {
		paths = slices.Collect(maps.Keys(c.buffers))
	}
	for _, path := range paths {
		before := c.BufferState(path)
		if c.compareBuffer(path); c.BufferState(path) != before {
			c.writtenOutside(path)
			c.refresh(path)
			changed = true
		}
	}
	return changed
}

// Shown reads a buffer that is behind its file, for positions in it. The result is not in the
// graph, and is nil if the text is not a plan.
func (c *Corpus) Shown(path string) *lineage.Node {
	place, _, ok := c.graph.Known(path)
	if !ok {
		place, ok = c.scope.Place(path)
	}
	if !ok {
		return nil
	}
	if p := (files{overlay{path: c.buffers[path].Text()}, c.disk}).read(place).plan; p != nil {
		return c.graph.Outsider(p)
	}
	return nil
}

// compareBuffer tells a file's buffer, if it has one, what is on disk now.
func (c *Corpus) compareBuffer(path string) {
	if b := c.buffers[path]; b != nil {
		b.SetFile(c.digestOnDisk(path))
		c.layBuffer(path)
	}
}

// layBuffer lays a buffer over its file, or lifts it if it is behind.
func (c *Corpus) layBuffer(path string) {
	if b := c.buffers[path]; b.State() == buffer.Behind {
		delete(c.overlay, path)
	} else {
		c.overlay[path] = b.Text()
	}
}

func (c *Corpus) digestOnDisk(path string) buffer.Digest {
	text, err := c.disk.ReadText(path)
	if err != nil {
		return buffer.NoFile
	}
	return buffer.DigestOf(text)
}
