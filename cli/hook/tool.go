package hook

import (
	"errors"
	"path/filepath"
	"slices"

	"planls/analysis/briefing"
	"planls/analysis/check"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/codeactions"
	"planls/corpus"
	"planls/corpus/transcripts"
)

// leastReported is the room that the report on one more plan needs.
const leastReported = 1_000

// beforeWrite notes the headers that the write may be about to drop.
func (c *call) beforeWrite() (reply, error) {
	for _, path := range c.written {
		if plan.IsMarkdown(path) {
			c.corpus.RememberCuration(path)
		}
	}
	return reply{}, nil
}

func (c *call) recite() (reply, error) {
	w := c.work()
	task, err := w.Task()
	if task == nil {
		return reply{}, err
	}
	return reply{context: briefing.Recitation(task, w.Files())}, nil
}

func (c *call) postToolUse() (r reply, err error) {
	wrotePlan := false
	for _, path := range slices.Concat(c.written, []string{c.presented}) {
		if !plan.IsMarkdown(path) {
			continue
		}
		c.corpus.AddProject(c.cwd)
		if path, found := c.corpus.Find(path); found {
			room := c.room - briefing.Length(r.context)
			report, failure := c.planWritten(path, room)
			if room >= leastReported {
				r.context += report
			}
			wrotePlan, err = true, errors.Join(err, failure)
		}
	}
	// A subagent would use up the reminder that is meant for whoever keeps the log.
	if wrotePlan || len(c.written) == 0 || c.subagent {
		return r, err
	}
	if paths := c.work().Paths(); len(paths) > 0 && c.reminded().Claim() {
		r.context = briefing.Reminder(paths...)
	}
	return r, nil
}

// planWritten brings a plan's header up to date, and reports what is wrong with the plan even if it cannot.
func (c *call) planWritten(path string, room int) (report string, err error) {
	n := c.corpus.Snapshot().Graph().At(path)
	lost := c.corpus.LostCuration(n.Plan)
	if path == n.Path && (n.Agent || n.Stored.HasBlock || len(lost) > 0) {
		c.corpus.UseSessions(transcripts.Cached(c.env.Transcripts(), c.transcript, transcripts.Beside(n.Path)))
		var restored, filled codeactions.Change
		if edits := append(c.nameProject(c.corpus.Snapshot().Graph().At(path)), lost...); len(edits) > 0 {
			restored, err = c.corpus.Apply(path, edits...)
		}
		if err == nil && len(lost) > 0 {
			report = briefing.HeaderRestored
		}
		if err == nil {
			filled, err = c.backfill(lineage.Backfill{CapPartial: true}, path)
			c.corpus.RememberCuration(n.Path)
			if len(restored)+len(filled) > 0 {
				report += briefing.HeaderChanged(n.Path)
			}
		}
	}
	failure := c.corpus.Retry(func(s *corpus.Snapshot) error {
		p, err := s.OpenAt(path)
		if err == nil {
			advice := func(f check.Finding) string { return codeactions.Advice(p.Node, f) }
			report += briefing.Findings(path, s.Fixable(p), advice, room-briefing.Length(report))
		}
		return err
	})
	return report, errors.Join(err, failure)
}

// nameProject gives a plan the host's project, if its transcript names none.
func (c *call) nameProject(n *lineage.Node) []edit.Edit {
	if c.project == "" || !n.Agent {
		return nil
	}
	if n.Project() != "" || n.Stored.Field(plan.KeyProject).Blank || n.Duplicated() != nil {
		return nil
	}
	return []edit.Edit{edit.Set{Key: plan.KeyProject, Value: filepath.Base(c.project)}}
}
