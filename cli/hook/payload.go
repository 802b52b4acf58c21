package hook

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"slices"

	"github.com/tidwall/gjson"

	"planls/analysis/source"
)

// maxPayload leaves room for a tool call that carries a large file several times over.
const maxPayload = 32 << 20

type host int

const (
	claudeCode host = iota
	cursor
	antigravity
)

// A payload is the little that is read of what a host sends. Prompts and answers are not.
type payload struct {
	host       host
	event      string
	session    string
	transcript string
	cwd        string
	workspaces []string // every folder that it names, cwd first
	written    string   // the file that the tool changes, if any
	subagent   bool
	continuing bool // a Stop hook has already kept this turn going
}

// readPayload makes of bad input a payload with no event.
func readPayload(in io.Reader) (p payload) {
	raw, _ := io.ReadAll(io.LimitReader(in, maxPayload))
	raw = bytes.TrimPrefix(raw, []byte(source.BOM))
	if !json.Valid(raw) { // unlike gjson, it bounds the nesting
		return p
	}
	fields := gjson.ParseBytes(raw).Map()
	has := func(key string) bool { return fields[key].Exists() }
	p = payload{
		event:      fields["hook_event_name"].Str,
		session:    fields["session_id"].Str,
		transcript: fields["transcript_path"].Str,
		cwd:        fields["cwd"].Str,
		subagent:   has("agent_id"),
		continuing: fields["stop_hook_active"].Bool(),
	}
	for _, workspace := range slices.Concat(fields["cwd"].Array(), fields["workspace_roots"].Array(), fields["workspacePaths"].Array()) {
		p.workspaces = append(p.workspaces, workspace.Str)
	}
	if fields["tool_name"].Str != "Read" {
		args := fields["toolCall"].Get("args")
		p.written = cmp.Or(fields["tool_input"].Get("file_path").Str, args.Get("Path").Str, args.Get("TargetFile").Str)
	}
	switch {
	case has("toolCall") || has("conversationId") || has("artifactDirectoryPath"):
		p.host = antigravity
	case has("conversation_id") || has("workspace_roots") || p.event == cursorStop:
		p.host = cursor
	}
	// Antigravity does not name its event, and pentimento's hook never asked for one.
	if p.event == "" && p.written != "" {
		p.event = postToolUse
	}
	return p
}
