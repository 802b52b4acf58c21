package agent

import (
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"planls/analysis/lineage"
	"planls/codeactions"
	"planls/corpus/ops"
	"planls/corpus/transcripts"
)

// EndTimeout leaves time to save and exit within the 1.5 seconds that a session's end may be given.
const EndTimeout = time.Second

// ErrUnfinished is how [Session.End] stops when its context does.
var ErrUnfinished = errors.New("there was no time for every transcript and plan; the next session's end carries on")

// End backfills the plans of the agent folders and of some projects. It alone stores a complete
// status, and reads every transcript. What it has read when time is up is kept for the next.
func (s *Session) End(ctx context.Context, projects []string) error {
	s.EndTurn()
	s.pressure().Remove()
	s.env.Notes().Sweep()
	for _, dir := range projects {
		s.workspace.AddProject(dir)
	}
	s.workspace.Rescan()
	sessions := transcripts.Scan(ctx, s.env.Transcripts(), nil)
	if sessions.Partial() || !s.workspace.ReadWithin(ctx, math.MaxInt64) {
		return ErrUnfinished
	}
	s.workspace.UseSessions(sessions)
	if err := s.workspace.Snapshot().Scope().ConfigFault(); err != nil {
		return err
	}
	return s.backfillAll(ctx)
}

// backfillAll takes the latest plans first, and a few at a time, so that it can stop at any moment.
func (s *Session) backfillAll(ctx context.Context) (err error) {
	const batchSize = 16
	plans := s.workspace.Snapshot().Graph().Plans()
	slices.SortStableFunc(plans, func(a, b *lineage.Node) int { return b.ModTime.Compare(a.ModTime) })
	var due []*lineage.Node
	for i, n := range plans {
		if ctx.Err() != nil {
			return errors.Join(err, ErrUnfinished)
		}
		if len(codeactions.BackfillEdits(n, lineage.Backfill{})) > 0 {
			due = append(due, n)
		}
		if len(due) < batchSize && i < len(plans)-1 {
			continue
		}
		ops.InBatches(due, func(paths []string) error {
			_, failure := s.backfill(ctx, ops.Backfill{Paths: paths})
			return failure
		}, func(_ *lineage.Node, failure error) { err = errors.Join(err, failure) })
		due = nil
	}
	return err
}
