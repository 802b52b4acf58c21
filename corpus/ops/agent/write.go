package agent

import (
	"context"
	"errors"
	"path/filepath"

	"planls/analysis/briefing"
	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/codeactions"
	"planls/corpus"
	"planls/corpus/ops"
	"planls/corpus/transcripts"
)

// leastReported is the room that the report on one more plan needs.
const leastReported = 1_000

// BeforeWrite notes the headers that a write may be about to drop.
func (s *Session) BeforeWrite(paths []string) {
	for _, path := range paths {
		if naming.IsMarkdown(path) {
			s.workspace.RememberCuration(path)
		}
	}
}

// AfterWrite does the bookkeeping of the plans among some files, and reports on them in at most
// limit characters. It also says whether there were any.
func (s *Session) AfterWrite(paths []string, limit int) (text string, anyPlan bool, err error) {
	for _, path := range paths {
		if path, found := s.find(path); found {
			room := limit - briefing.Length(text)
			report, failure := s.planWritten(path, room)
			if room >= leastReported {
				text += report
			}
			anyPlan, err = true, errors.Join(err, failure)
		}
	}
	return text, anyPlan, err
}

// Reminder follows a change to the project, once a turn. A subagent gets none, since it would use
// up the one that is meant for whoever keeps the log.
func (s *Session) Reminder() string {
	if s.Subagent || s.reminded().Exists() {
		return ""
	}
	if paths := s.journal(); len(paths) > 0 && s.reminded().Claim() {
		return briefing.Reminder(paths...)
	}
	return ""
}

// planWritten brings a plan's header up to date, and reports what is wrong with the plan even if it cannot.
func (s *Session) planWritten(path string, room int) (report string, err error) {
	n := s.workspace.Snapshot().Graph().At(path)
	s.noteWritten(n.Path)
	if lost := s.workspace.LostCuration(n.Plan); path == n.Path && (n.Agent || n.Stored.HasBlock || len(lost) > 0) {
		report, err = s.updateHeader(path, lost)
	}
	failure := s.workspace.Retry(func(snapshot *corpus.Snapshot) error {
		p, err := snapshot.OpenAt(path)
		if err == nil {
			advice := func(f check.Finding) string { return codeactions.Advice(p.Node, f) }
			report += briefing.Findings(path, snapshot.Fixable(p), advice, room-briefing.Length(report))
		}
		return err
	})
	if room -= briefing.Length(report); room >= leastReported {
		report += s.earlierPlans(path, room)
	}
	return report, errors.Join(err, failure)
}

// updateHeader puts back what a write has lost, stores what is derived, and tells the agent so.
func (s *Session) updateHeader(path string, lost []edit.Edit) (report string, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	s.useTranscripts(path)
	var restored codeactions.Change
	if edits := append(s.nameProject(s.workspace.Snapshot().Graph().At(path)), lost...); len(edits) > 0 {
		restored, err = s.workspace.UpdateWithin(ctx, func(snapshot *corpus.Snapshot) (codeactions.Change, error) {
			p, err := snapshot.OpenAt(path)
			if err != nil {
				return nil, err
			}
			return codeactions.Apply(snapshot, p, edits...)
		})
		if err != nil {
			return "", err
		}
	}
	if len(lost) > 0 {
		report = briefing.HeaderRestored
	}
	filled, err := s.backfill(ctx, ops.Backfill{Paths: []string{path}, How: lineage.Backfill{CapPartial: true}})
	s.workspace.RememberCuration(path)
	if len(restored) > 0 || len(filled) > 0 && err == nil {
		report += briefing.HeaderChanged(path)
	}
	return report, err
}

// nameProject gives a plan the host's project, if its transcript names none.
func (s *Session) nameProject(n *lineage.Node) []edit.Edit {
	if s.HostRoot == "" || !n.Agent || n.Project() != "" || n.Stored.Field(plan.KeyProject).Blank || n.Duplicated() != nil {
		return nil
	}
	return []edit.Edit{edit.Set{Key: plan.KeyProject, Value: filepath.Base(s.HostRoot)}}
}

func (s *Session) backfill(ctx context.Context, request ops.Backfill) (codeactions.Change, error) {
	if err := s.workspace.Snapshot().Scope().ConfigFault(); err != nil {
		return nil, err // the file may have been meant to exclude these very plans
	}
	return s.workspace.UpdateWithin(ctx, request.Prepare)
}

// useTranscripts takes what is cached of the transcripts, and the latest of those that may have written a plan.
func (s *Session) useTranscripts(path string) {
	if s.tracedFor != path {
		s.tracedFor = path
		s.workspace.UseSessions(transcripts.Cached(s.env.Transcripts(), s.Transcript, transcripts.Beside(path)))
	}
}
