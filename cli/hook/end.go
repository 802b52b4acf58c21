package hook

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"planls/analysis/briefing"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/phased"
	"planls/codeactions"
	"planls/corpus"
	"planls/corpus/discovery"
)

// scanTimeout ends a first scan, and so saves what it has read, before the host ends the process.
const scanTimeout = 45 * time.Second

// stop lets the agent go whenever a block cannot be counted, since nothing would then cap the blocks.
func (c *call) stop() (reply, error) {
	w := c.work()
	task, err := w.Task()
	if task == nil {
		return reply{}, err
	}
	verdict := briefing.Gate(phased.Of(task), w.Files(), c.env.Getenv, c.continuing)
	if !verdict.Block {
		return reply{notice: verdict.Message}, nil
	}
	var edits []edit.Edit
	for _, counter := range verdict.Record {
		edits = append(edits, counter)
	}
	if _, err := c.corpus.Apply(c.corpus.Graph().At(task.Path), edits...); err != nil {
		return reply{}, err
	}
	return reply{block: verdict.Message}, nil
}

// sessionEnd is the only hook that stores a complete status, and the only one that reads every transcript.
func (c *call) sessionEnd() (reply, error) {
	c.reminded().Remove()
	c.pressure().Remove()
	c.env.Notes().Sweep()
	for _, dir := range c.workspaces {
		if filepath.IsAbs(dir) {
			c.corpus.AddProject(discovery.ProjectRoot(c.env, filepath.Clean(dir)))
		}
	}
	c.corpus.Rescan()
	ctx, cancel := context.WithTimeout(context.Background(), scanTimeout)
	defer cancel()
	c.corpus.Load(ctx, nil)
	if ctx.Err() != nil {
		return reply{}, errors.New("the transcripts are not all read yet, so nothing was derived from them")
	}
	return reply{}, c.backfill(lineage.Backfill{}, c.corpus.Graph().Plans()...)
}

func (c *call) backfill(how lineage.Backfill, plans ...*lineage.Node) error {
	if err := c.corpus.Scope().ConfigFault(); err != nil {
		return err // the file may have been meant to exclude these very plans
	}
	return errors.Join(corpus.InBatches(plans, func(batch ...*lineage.Node) error {
		_, err := c.corpus.Update(func() (codeactions.Change, error) { return codeactions.Backfill(c.corpus, how, batch...) })
		return err
	})...)
}
