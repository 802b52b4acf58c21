package hook

import (
	"context"
	"errors"
	"slices"
	"time"

	"planls/analysis/briefing"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/codeactions"
	"planls/corpus"
	"planls/corpus/transcripts"
)

// endTimeout leaves time to save and exit within the 1.5 seconds that a session's end may be given.
const endTimeout = time.Second

var errUnfinished = errors.New("there was no time for every transcript and plan; the next session's end carries on")

// stop lets the agent go whenever a block cannot be counted, since nothing would then cap the blocks.
func (c *call) stop() (reply, error) {
	w := c.work()
	task, err := w.Task()
	if task == nil {
		return reply{}, err
	}
	gate := func() briefing.Verdict { return briefing.Gate(task, w.Files(), c.env.Getenv, c.continuing) }
	verdict := gate()
	if verdict.Block {
		_, err = c.corpus.Update(func(s *corpus.Snapshot) (codeactions.Change, error) {
			verdict = gate() // again under the lock, so that of two hooks for one stop only one blocks
			var edits []edit.Edit
			for _, counter := range verdict.Record {
				edits = append(edits, counter)
			}
			return codeactions.Apply(s, nil, edits...)
		})
	}
	switch {
	case err != nil:
		return reply{}, err
	case verdict.Block:
		return reply{block: verdict.Message}, nil
	}
	return reply{notice: verdict.Message}, nil
}

// sessionEnd is the only hook that stores a complete status, and the only one that reads every transcript.
func (c *call) sessionEnd() (reply, error) {
	ctx, cancel := context.WithTimeout(context.Background(), endTimeout)
	defer cancel()
	c.reminded().Remove()
	c.pressure().Remove()
	c.env.Notes().Sweep()
	for _, dir := range c.workspaces {
		c.corpus.AddProject(dir)
	}
	c.corpus.Rescan()
	sessions := transcripts.Scan(ctx, c.env.Transcripts(), nil)
	if sessions.Partial() {
		return reply{}, errUnfinished
	}
	c.corpus.UseSessions(sessions)
	c.corpus.ReadAll()
	return reply{}, c.backfillAll(ctx)
}

// backfillAll takes the latest plans first, and a few at a time, so that it can stop when time is up.
func (c *call) backfillAll(ctx context.Context) (err error) {
	const batchSize = 16
	if err := c.corpus.Snapshot().Scope().ConfigFault(); err != nil {
		return err
	}
	plans := c.corpus.Snapshot().Graph().Plans()
	plans = slices.DeleteFunc(plans, func(n *lineage.Node) bool { return len(codeactions.BackfillEdits(n, lineage.Backfill{})) == 0 })
	slices.SortStableFunc(plans, func(a, b *lineage.Node) int { return b.ModTime.Compare(a.ModTime) })
	for i := 0; i < len(plans); i += batchSize {
		if i > 0 && ctx.Err() != nil {
			return errors.Join(err, errUnfinished)
		}
		failures := corpus.InBatches(corpus.Paths(plans[i:min(i+batchSize, len(plans))]), batchSize, func(batch ...string) error {
			_, err := c.backfill(lineage.Backfill{}, batch...)
			return err
		})
		err = errors.Join(err, errors.Join(failures...))
	}
	return err
}

// backfill returns what it has written.
func (c *call) backfill(how lineage.Backfill, paths ...string) (codeactions.Change, error) {
	if err := c.corpus.Snapshot().Scope().ConfigFault(); err != nil {
		return nil, err // the file may have been meant to exclude these very plans
	}
	change, err := c.corpus.Update(func(s *corpus.Snapshot) (codeactions.Change, error) {
		return codeactions.Backfill(s, how, s.PlansAt(paths...)...)
	})
	if err != nil {
		return nil, err
	}
	return change, nil
}
