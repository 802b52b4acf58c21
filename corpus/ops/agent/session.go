// Package agent is the operations behind the hooks: what a coding agent is told of its plans, and
// the bookkeeping that follows its writes. They run around every prompt and tool call, so each looks
// at as little as it can. It knows no host, and knows conventions only by their interfaces.
package agent

import (
	"cmp"

	"planls/analysis/convention"
	"planls/analysis/plan"
	"planls/corpus"
	"planls/corpus/config"
	"planls/corpus/discovery"
	"planls/corpus/disk"
	"planls/corpus/private"
)

// A Session is one call from an agent, or one command of the user's, in a working directory.
type Session struct {
	convention.Session
	Transcript string // empty if it is in no format that planls reads
	Subagent   bool
	HostRoot   string // the folder to name a plan's project after, if its transcript will not

	env       config.Env
	workspace *corpus.Workspace
	active    []*activePlan // nil until it is first needed
	tracedFor string        // the plan for which the transcripts were last looked at
}

// New returns a session that has looked at nothing yet. Without an id, it takes PWF_SESSION_ID.
func New(w *corpus.Workspace, dir, id string) *Session {
	env := w.Env()
	return &Session{env: env, workspace: w, Session: convention.Session{
		ID: cmp.Or(id, env.Getenv("PWF_SESSION_ID")), Dir: dir, Home: env.Home, Getenv: env.Getenv, RealPath: disk.RealPath,
		Project: func(dir string) string { return discovery.ProjectRoot(env, dir) },
		Files: func(dir string) plan.Files {
			w.AddProject(dir)
			return w.Confined(dir)
		},
	}}
}

// Muted reports whether the user has switched off all that agents are told. Commands and backfills still work.
func Muted(env config.Env) bool { return env.Getenv("PLANNING_DISABLED") == "1" }

// Note is one of those that belong to the session.
func (s *Session) Note(kind string) private.Note {
	return s.env.Notes().About(kind, cmp.Or(s.ID, s.Dir))
}

// reminded exists once the agent has been reminded, in this turn, to log its progress.
func (s *Session) reminded() private.Note { return s.Note("turn") }

// pressure holds how many of the thresholds for compaction the context had reached at the last prompt.
func (s *Session) pressure() private.Note { return s.Note("pressure") }

// EndTurn arms again what is said only once a turn.
func (s *Session) EndTurn() { s.reminded().Remove() }
