// Package ops is every query and operation, for the command line, the hooks and the server alike.
//
// A query is a function of a [Snapshot]. An operation that changes files is a request with a Prepare
// method, which is a [Preparation]: the command line hands that to [Workspace.Update], and the server
// sends the change to the editor or the disk. Requests name plans by id or path, and not by node,
// since a preparation may be run again on a newer snapshot.
package ops

import (
	"context"

	"planls/analysis"
	"planls/codeactions"
	"planls/corpus"
	"planls/corpus/config"
)

type (
	// A Workspace is the plans in reach, as they change.
	Workspace = corpus.Workspace
	// Live is a workspace that follows the disk.
	Live = corpus.Live
	// A Snapshot is the plans at one moment.
	Snapshot = corpus.Snapshot
	// An Open plan is one with its text.
	Open = analysis.Open
	// A Preparation works out a change from a snapshot.
	Preparation = corpus.Preparation
	// A Change is what happens to files, whole or not at all.
	Change = codeactions.Change
	// A FileChange is one file's part of a change.
	FileChange = codeactions.FileChange
)

// New returns a workspace for one command or hook. It has looked at nothing yet.
func New(env config.Env) *Workspace { return corpus.New(env) }

// NewLive returns a workspace that keeps itself up to date until the context ends.
func NewLive(ctx context.Context, env config.Env, observer corpus.Observer) *Live {
	return corpus.NewLive(ctx, env, observer)
}

// The conditions that [Live.Await] can wait for, besides [Snapshot.Settled].
var (
	Listed   = corpus.Listed
	Complete = corpus.Complete
)

// What planls knows of, whichever plans there are. Each convention adds to these.
var (
	Checks   = analysis.Checks
	CheckFor = analysis.CheckFor
	Sources  = analysis.Sources
	States   = analysis.States
	Kinds    = analysis.Templates
)
