package hook

import (
	"cmp"
	"path/filepath"
	"slices"

	"planls/cli/hosts"
	"planls/corpus/config"
	"planls/corpus/disk"
)

var claudeCode = &dialect{
	name:  "claude-code",
	marks: []string{"permission_mode", "prompt_id"},
	events: map[string][]handler{
		sessionStart: {(*call).sessionStart},
		promptSubmit: {(*call).promptSubmit},
		preToolUse:   {(*call).beforeWrite, (*call).recite},
		postToolUse:  {(*call).postToolUse},
		preCompact:   {(*call).preCompact},
		stop:         {(*call).stop},
		sessionEnd:   {(*call).sessionEnd},
	},
	implied: []implication{{"tool_input", postToolUse}}, // pentimento's hook never asked for an event
	writers: []string{"Write", "Edit", "MultiEdit", ""},
	finish: func(p *payload, in input, _ config.Env) {
		p.transcript = in["transcript_path"].Str
		if tool, args := toolCall(in); tool == "ExitPlanMode" {
			p.presented = cmp.Or(args.Get("planFilePath").Str, in["tool_response"].Get("filePath").Str)
		}
	},
	answer: claudeAnswer,
}

var codex = &dialect{
	name:  "codex",
	marks: []string{"turn_id"},
	events: map[string][]handler{
		sessionStart: {(*call).sessionStart},
		promptSubmit: {(*call).promptSubmit},
		preToolUse:   {(*call).beforeWrite, (*call).recite},
		postToolUse:  {(*call).postToolUse},
		stop:         {(*call).stop},
		sessionEnd:   {(*call).sessionEnd},
	},
	writers: []string{"apply_patch", "Write", "Edit"},
	answer:  claudeAnswer,
}

var cursor = &dialect{
	name:  "cursor",
	marks: []string{"conversation_id", "workspace_roots", "cursor_version"},
	events: map[string][]handler{
		sessionStart: {(*call).sessionStart},
		preToolUse:   {(*call).beforeWrite},
		postToolUse:  {(*call).postToolUse, (*call).restoreIfCompacted},
		preCompact:   {(*call).noteCompaction},
		stop:         {(*call).stop, (*call).sessionEnd}, // it does not wait for a hook at a session's end
	},
	writers: []string{"Write", "Edit"},
	finish: func(p *payload, in input, env config.Env) {
		p.transcript = in["transcript_path"].Str
		p.continuing = p.continuing || in["loop_count"].Int() > 0 || slices.Contains([]string{"aborted", "error"}, in["status"].Str)
		// The user's own hooks run in ~/.cursor.
		p.cwd = cmp.Or(in["workspace_roots"].Get("0").Str, env.Getenv("CURSOR_PROJECT_DIR"), env.Getenv("CLAUDE_PROJECT_DIR"), p.cwd)
		for _, folder := range p.workspaces {
			if len(p.written) > 0 && disk.Within(folder, p.written[0]) {
				p.cwd = folder
			}
		}
	},
	answer:   cursorAnswer,
	borrower: hosts.Cursor,
}

// copilot is both the command line and VS Code, which read the same hook files.
var copilot = &dialect{
	name:  "copilot",
	marks: []string{"timestamp", "sessionId", "hookEventName"},
	events: map[string][]handler{
		sessionStart: {(*call).sessionStart},
		preToolUse:   {(*call).beforeWrite},
		postToolUse:  {(*call).postToolUse, (*call).restoreIfCompacted},
		preCompact:   {(*call).noteCompaction},
		stop:         {(*call).stop, (*call).endTurn},
		sessionEnd:   {(*call).sessionEnd},
	},
	implied: []implication{
		{"toolResult", postToolUse}, {"toolName", preToolUse}, {"source", sessionStart}, {"trigger", preCompact},
		{"stop_hook_active", stop}, {"reason", sessionEnd},
	},
	writers: []string{
		"Write", "Edit", "create", "edit", "str_replace_editor", "apply_patch",
		"create_file", "replace_string_in_file", "multi_replace_string_in_file", "insert_edit_into_file", "editFiles",
	},
	answer:   copilotAnswer,
	borrower: hosts.Copilot,
}

var antigravity = &dialect{
	name:  "antigravity",
	marks: []string{"toolCall", "conversationId", "artifactDirectoryPath"},
	events: map[string][]handler{
		postToolUse:   {(*call).holdUntilInvocation},
		preInvocation: {(*call).releaseHeld},
	},
	implied: []implication{{"toolCall", postToolUse}, {"invocationNum", preInvocation}},
	writers: []string{"write_file", "edit_file", "write_to_file", "replace_file_content", "multi_replace_file_content", ""},
	finish: func(p *payload, in input, env config.Env) {
		p.transcript = in["transcriptPath"].Str
		p.continuing = in["invocationNum"].Int() > 0
		// Its hooks run in the folder of their settings.
		for _, dir := range slices.Backward(p.workspaces) {
			if dir != env.Home && dir != filepath.Dir(dir) && !disk.Within(filepath.Join(env.Home, ".gemini"), dir) {
				p.cwd, p.project = dir, dir
			}
		}
		if filepath.Base(p.project) == ".agents" {
			p.cwd, p.project = filepath.Dir(p.project), filepath.Dir(p.project)
		}
	},
	answer: antigravityAnswer,
}
