package corpus

// IsOpen reports whether an editor's buffer stands in for the file.
func (c *Corpus) IsOpen(path string) bool {
	_, open := c.overlay[path]
	return open
}

// SetBuffer opens a file, or replaces the text of an open one. It reports whether that brought
// new folders into the corpus.
func (c *Corpus) SetBuffer(path, text string) (adopted bool) {
	if !c.IsOpen(path) {
		c.graph.At(path) // so that what is on disk is known before the buffer hides it
	}
	c.overlay[path] = text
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
	delete(c.overlay, path)
	c.refresh(path)
}

// Saved says that the editor wrote a buffer to disk.
func (c *Corpus) Saved(path string) {
	delete(c.guarded, path)
	c.refresh(path)
}
