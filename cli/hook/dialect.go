package hook

import (
	"slices"
	"strings"

	"planls/cli/hosts"
	"planls/corpus/config"
)

// The events, by Claude Code's names. Hosts differ in how they write the first letter.
const (
	sessionStart  = "SessionStart"
	promptSubmit  = "UserPromptSubmit"
	preToolUse    = "PreToolUse"
	postToolUse   = "PostToolUse"
	preCompact    = "PreCompact"
	stop          = "Stop"
	sessionEnd    = "SessionEnd"
	preInvocation = "PreInvocation"
)

// A dialect is how one host speaks to its hooks.
type dialect struct {
	name    string   // as in "planls hook --host NAME"
	marks   []string // keys that give its payloads away, where the command has no name
	events  map[string][]handler
	implied []implication // for payloads that do not name their event
	writers []string      // the tools that write files

	finish func(*payload, input, config.Env) // reads what only this host says; may be nil
	answer func(event string, r reply) any   // for [writeAnswer]

	// borrower is set if the host also runs the hooks in Claude Code's settings, perhaps for every
	// tool. Those calls are answered only for writes, and only where it has no hook of its own.
	borrower *hosts.Host
}

// An implication says that a payload with some key is for some event.
type implication struct{ key, event string }

// dialects is in the order in which their marks are tried.
var dialects = []*dialect{antigravity, cursor, codex, claudeCode, copilot}

func dialectOf(name string, in input) *dialect {
	i := slices.IndexFunc(dialects, func(d *dialect) bool { return d.name == name })
	if i < 0 {
		i = slices.IndexFunc(dialects, func(d *dialect) bool { return in.has(d.marks...) })
	}
	switch {
	case i >= 0:
		return dialects[i]
	case in["hook_event_name"].Str == "stop":
		return cursor
	}
	return claudeCode
}

func (d *dialect) eventOf(in input) string {
	if name := in.get("hook_event_name", "hookEventName").Str; name != "" {
		return strings.ToUpper(name[:1]) + name[1:]
	}
	for _, implied := range d.implied {
		if in.has(implied.key) {
			return implied.event
		}
	}
	return ""
}
