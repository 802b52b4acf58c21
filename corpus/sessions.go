package corpus

import (
	"context"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/corpus/transcripts"
)

// UseSessions gives the corpus what was read from the transcripts.
func (c *Corpus) UseSessions(index *transcripts.Index) {
	c.sessions, c.sessionsRead = index, true
	c.graph.Reconsider()
}

// ReadSessions reads the transcripts, and leaves each plan until it is asked for. Progress, which
// may be nil, is told how many bytes have been read.
func (c *Corpus) ReadSessions(ctx context.Context, progress func(done, total int64)) {
	c.UseSessions(transcripts.Scan(ctx, c.Env.Transcripts(), progress))
}

// Load is [Corpus.ReadSessions] with every plan read at the same time.
func (c *Corpus) Load(ctx context.Context, progress func(done, total int64)) {
	scanned := make(chan *transcripts.Index)
	go func() { scanned <- transcripts.Scan(ctx, c.Env.Transcripts(), progress) }()
	c.ReadAll()
	c.UseSessions(<-scanned)
}

func (w world) Trace(n *lineage.Node) plan.Trace {
	switch {
	case !n.Agent:
	case n.Source == plan.Claude:
		return w.sessions.Claude(n.Name, n.Path)
	case n.Source == plan.Cursor:
		return w.sessions.Cursor(n.UniqueCursorName(), n.Path)
	case n.Source == plan.Antigravity:
		return w.sessions.Antigravity(n.Path)
	}
	return plan.Trace{History: w.sessions.History(n.Path)}
}
