package corpus

import (
	"time"

	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/corpus/config"
	"planls/corpus/confine"
	"planls/corpus/git"
	"planls/corpus/transcripts"
)

// facts are what is known of the plans from outside their files. The value is copied into each
// snapshot, so what it refers to is replaced and never changed.
type facts struct {
	sessions     *transcripts.Index
	sessionsRead bool
	commits      map[commitKey]*git.Commit  // nil for one that the repository lacks
	evidence     map[string]*evidence.Facts // by the path of a plan
	surveys      map[string]survey          // that the evidence comes from, by top folder
}

// learn changes the facts.
func (w *Workspace) learn(change func(*facts)) {
	change(&w.facts)
	w.learnt, w.snapshot = true, nil
}

// UseSessions takes what was read from the transcripts.
func (w *Workspace) UseSessions(index *transcripts.Index) {
	w.learn(func(f *facts) { f.sessions, f.sessionsRead = index, true })
}

// world implements [lineage.World].
type world struct {
	env    *config.Env
	disk   *confine.Guard
	others func() map[string]bool
	facts
}

func (w world) Home() string            { return w.env.Home }
func (w world) Now() time.Time          { return w.env.Now() }
func (w world) Exists(path string) bool { return w.disk.Exists(path) }

func (w world) IsOtherProject(root string) bool { return w.others()[root] }

func (w world) Evidence(n *lineage.Node) *evidence.Facts { return w.evidence[n.Path] }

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
