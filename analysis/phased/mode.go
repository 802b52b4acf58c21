package phased

import (
	"strings"

	"planls/analysis/plan"
)

// The files that a run in a mode keeps beside its plan.
const (
	modeFile       = ".mode"
	nonceFile      = ".nonce"
	StopBlocksFile = ".stop_blocks"      // how often the gate has refused a stop
	LastLedgerFile = ".gate_last_ledger" // the ledgers' lines when it last did
)

// Modes say how a plan is run. The zero value is the legacy mode.
type Modes struct {
	Autonomous bool // the plan must be attested, and the ledger stands in for the log
	Gated      bool // the agent may not stop in the middle of a phase; implies Autonomous
	Unguarded  bool // lost progress goes unreported
}

// ReadModes combines a plan's .mode with its root's, which a plan can tighten but not loosen.
// As in the scripts, a token counts wherever it occurs.
func ReadModes(folder Folder, files plan.Files) Modes {
	own, _ := files.Text(folder.File(modeFile))
	floor, hasFloor := files.Text(Folder(folder.Root()).File(modeFile))
	either := func(token string) bool { return strings.Contains(own, token) || strings.Contains(floor, token) }
	return Modes{
		Autonomous: either("autonomous") || either("gate"),
		Gated:      either("gate"),
		Unguarded:  strings.Contains(own, "plan-guard-off") && (!hasFloor || strings.Contains(floor, "plan-guard-off")),
	}
}

// With adds what the environment asks for.
func (m Modes) With(getenv func(string) string) Modes {
	m.Unguarded = m.Unguarded || getenv("PWF_PLAN_GUARD") == "0"
	return m
}
