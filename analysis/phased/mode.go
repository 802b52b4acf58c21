package phased

import (
	"strings"

	"planls/analysis/plan"
)

// The files that a run in a mode keeps beside its plan.
const (
	modeFile       = ".mode"
	nonceFile      = ".nonce"
	stopBlocksFile = ".stop_blocks"      // how often the gate has refused a stop
	lastLedgerFile = ".gate_last_ledger" // the ledgers' lines when it last did
)

// What a .mode may hold.
const (
	autonomousToken = "autonomous"
	gateToken       = "gate"
	unguardedToken  = "plan-guard-off"
)

var modeTokens = []string{autonomousToken, gateToken, "inject-smart", unguardedToken}

// Modes say how a plan is run. The zero value is the legacy mode.
type Modes struct {
	Autonomous bool // the plan must be attested, and the ledger stands in for the log
	Gated      bool // the agent may not stop in the middle of a phase; implies Autonomous
	Unguarded  bool // lost progress goes unreported
}

// modeFiles are the texts of a plan's .mode and of its root's.
type modeFiles struct {
	own, floor string
	hasFloor   bool
}

func readModeFiles(folder Folder, files plan.Files) (m modeFiles) {
	m.own, _ = files.Text(folder.File(modeFile))
	m.floor, m.hasFloor = files.Text(Folder(folder.Root()).File(modeFile))
	return m
}

// modes combines the two: a plan can tighten its root's mode but not loosen it. As in the
// scripts, a token counts wherever it occurs.
func (m modeFiles) modes() Modes {
	either := func(token string) bool { return strings.Contains(m.own, token) || strings.Contains(m.floor, token) }
	return Modes{
		Autonomous: either(autonomousToken) || either(gateToken),
		Gated:      either(gateToken),
		Unguarded:  strings.Contains(m.own, unguardedToken) && (!m.hasFloor || strings.Contains(m.floor, unguardedToken)),
	}
}

// autonomous is the plan's own .mode with the tokens of an autonomous run added.
func (m modeFiles) autonomous(gated bool) string {
	tokens := strings.Fields(m.own)
	if !strings.Contains(m.own, autonomousToken) {
		tokens = append(tokens, autonomousToken)
	}
	if gated && !strings.Contains(m.own, gateToken) {
		tokens = append(tokens, gateToken)
	}
	return strings.Join(tokens, " ") + "\n"
}

// With adds what the environment asks for.
func (m Modes) With(getenv func(string) string) Modes {
	m.Unguarded = m.Unguarded || getenv("PWF_PLAN_GUARD") == "0"
	return m
}
