package corpus

import (
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/codeactions"
	"planls/corpus/write"
)

// Update works out a change and writes it, all under a lock that every planls process shares.
// Plans that prepare expands are read afresh, so no other process's change is lost.
func (c *Corpus) Update(prepare func() (codeactions.Change, error)) (codeactions.Change, error) {
	unlock, err := write.Lock(c.Env.CacheDir)
	if err != nil {
		return nil, err
	}
	defer unlock()
	c.Shrink()
	change, err := prepare()
	if err != nil {
		return nil, err
	}
	err = write.Apply(change, c.disk.CheckWrite)
	var touched []string
	for _, file := range change {
		delete(c.guarded, file.Path)
		touched = append(touched, file.Path)
		if file.MoveTo != "" {
			touched = append(touched, file.MoveTo)
		}
	}
	c.refresh(touched...)
	for _, path := range touched {
		if n := c.graph.At(path); n != nil {
			c.remember(n.Plan)
		}
	}
	return change, err
}

// Apply is [Corpus.Update] for edits that are already made. The plan may be nil if they only write whole files.
func (c *Corpus) Apply(n *lineage.Node, edits ...edit.Edit) (codeactions.Change, error) {
	return c.Update(func() (codeactions.Change, error) { return codeactions.Apply(c, n, edits...) })
}

// Rehearse reports why a change could not be written now, and changes no file.
func (c *Corpus) Rehearse(change codeactions.Change) error {
	return write.Rehearse(change, c.disk.CheckWrite)
}
