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

// modes say how a plan is run. The zero value is the legacy mode.
type modes struct {
	Autonomous bool // the plan must be attested, and the ledger stands in for the log
	Gated      bool // the agent may not stop in the middle of a phase; implies Autonomous
	Unguarded  bool // lost progress goes unreported

	own, root string // the texts of the plan's .mode and of its root's
}

// readModes lets a plan tighten its root's mode but not loosen it. As in the scripts, a token
// counts wherever it occurs.
func readModes(folder Folder, files plan.Files) modes {
	own, _ := files.Text(folder.File(modeFile))
	root, rootHasOne := files.Text(Folder(folder.Root()).File(modeFile))
	either := func(token string) bool { return strings.Contains(own, token) || strings.Contains(root, token) }
	return modes{
		Autonomous: either(autonomousToken) || either(gateToken),
		Gated:      either(gateToken),
		Unguarded:  strings.Contains(own, unguardedToken) && (!rootHasOne || strings.Contains(root, unguardedToken)),
		own:        own,
		root:       root,
	}
}

// madeAutonomous is the plan's own .mode with the tokens of an autonomous run added.
func (m modes) madeAutonomous(gated bool) string {
	tokens := strings.Fields(m.own)
	if !strings.Contains(m.own, autonomousToken) {
		tokens = append(tokens, autonomousToken)
	}
	if gated && !strings.Contains(m.own, gateToken) {
		tokens = append(tokens, gateToken)
	}
	return strings.Join(tokens, " ") + "\n"
}

func guardIsOff(getenv func(string) string) bool { return getenv("PWF_PLAN_GUARD") == "0" }
