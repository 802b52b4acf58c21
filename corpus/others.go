package corpus

import (
	"context"

	"planls/corpus/transcripts"
)

// AddOtherProjects adds the projects that the transcripts and the user's configuration know of, and
// reports whether any was new. Their plans appear with the next [Workspace.Rescan].
func (w *Workspace) AddOtherProjects() bool {
	before := w.scope
	if scope := before.WithOthers(w.facts.sessions.Projects()); scope != before {
		w.setScope(scope)
	}
	return w.scope != before
}

// ReadTranscripts is the half of [Workspace.Load] that reads no plan.
func (w *Workspace) ReadTranscripts(ctx context.Context, progress func(done, total int64)) {
	w.UseSessions(transcripts.Scan(ctx, w.env.Transcripts(), progress))
}
