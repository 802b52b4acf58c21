package agent

import (
	"context"
	"slices"
	"time"

	"planls/analysis/briefing"
	"planls/analysis/convention"
	"planls/codeactions"
	"planls/corpus"
	"planls/corpus/transcripts"
)

// lockPatience is how long an agent is kept waiting while another process writes.
const lockPatience = 5 * time.Second

// Recite is what goes before a tool call.
func (s *Session) Recite() (string, error) {
	reciter, p, err := firstReading[convention.Reciter](s)
	if p == nil {
		return "", err
	}
	return reciter.Recite(s.workspace.Confined(p.Root)), nil
}

// Stop decides whether an agent may stop. Continuing says that its turn has already been prolonged.
// The agent is let go whenever a block cannot be counted, since nothing would then cap the blocks.
func (s *Session) Stop(continuing bool) (convention.Verdict, error) {
	gate, p, err := firstReading[convention.Gate](s)
	if p == nil {
		return convention.Verdict{}, err
	}
	ask := func() convention.Verdict { return gate.Stop(s.workspace.Confined(p.Root), s.Getenv, continuing) }
	verdict := ask()
	if !verdict.Block {
		return verdict, nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	_, err = s.workspace.UpdateWithin(ctx, func(snapshot *corpus.Snapshot) (codeactions.Change, error) {
		verdict = ask() // again under the lock, so that of two hooks for one stop only one blocks
		return codeactions.Apply(snapshot, nil, verdict.Record...)
	})
	if err != nil {
		return convention.Verdict{}, err
	}
	return verdict, nil
}

// CompactionReminder tells the agent and the user when the context has grown past another threshold.
func (s *Session) CompactionReminder() (forAgent, forUser string) {
	if s.ID == "" || !slices.ContainsFunc(s.activePlans(), func(p *activePlan) bool { return p.Compacts && p.exists() }) {
		return "", ""
	}
	tokens, known := transcripts.ContextSize(s.Transcript)
	if !known {
		return "", ""
	}
	before, now := 0, briefing.Pressure(tokens, s.Getenv)
	s.pressure().Read(&before)
	if before != now {
		s.pressure().Write(now) // also when it falls, so that a compaction arms the reminder again
	}
	if now <= before {
		return "", ""
	}
	return briefing.CompactionReminder(tokens)
}

// CompactionRules are for whoever summarises the conversation. They are empty with no plan in play.
func (s *Session) CompactionRules() string {
	if paths := s.journal(); len(paths) > 0 {
		return briefing.CompactionRules(paths...)
	}
	return ""
}

// CatchUp gathers what earlier sessions said after the plans in play were last written.
func (s *Session) CatchUp() *briefing.CatchUp {
	missed := &briefing.CatchUp{}
	dir, files := s.Project(s.Dir), s.journal()
	for _, p := range slices.Backward(s.activePlans()) {
		if p.exists() {
			dir, files = p.Dir, append(files, p.Notes...)
		}
	}
	transcripts.Unsynced(s.env.Transcripts(), dir, files, missed.Add)
	return missed
}
