// Package editors carries the agent hosts' configuration into the binary, so that "planls setup"
// installs the very files that a user could copy by hand.
package editors

import _ "embed" // for the files below

// The configuration of each host, as a part of its settings file.
var (
	//go:embed claude-code/hooks/hooks.json
	ClaudeCode string
	//go:embed cursor/hooks.json
	Cursor string
	//go:embed codex/hooks.json
	Codex string
	//go:embed copilot/planls.json
	Copilot string
	//go:embed antigravity/hooks.json
	Antigravity string
	//go:embed opencode/opencode.json
	OpenCode string
)
