package hook

import (
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"planls/analysis/source"
	"planls/corpus/config"
)

// maxPayload leaves room for a tool call that carries a large file several times over.
const maxPayload = 32 << 20

// A payload is the little that is read of what a host sends. Prompts and answers are not.
// Its paths are absolute.
type payload struct {
	session    string
	transcript string // empty if it is in no format that planls reads
	cwd        string
	workspaces []string // every folder that the host has open, cwd first
	project    string   // the folder to name a plan's project after, if its transcript will not
	resumed    bool     // the session starts with a past: it was resumed, compacted or forked
	written    []string // the files that the tool writes
	presented  string   // the plan that the agent puts to the user on leaving plan mode
	subagent   bool
	continuing bool // the event has come before in this turn, or the user has cut the turn short
}

// An input is the top level of a host's JSON object.
type input map[string]gjson.Result

// readInput makes of bad input an object with no keys.
func readInput(in io.Reader) input {
	raw, _ := io.ReadAll(io.LimitReader(in, maxPayload))
	raw = bytes.TrimPrefix(raw, []byte(source.BOM))
	if !json.Valid(raw) { // unlike gjson, it bounds the nesting
		return nil
	}
	return gjson.ParseBytes(raw).Map()
}

// get is the value of the first of the keys that is there.
func (in input) get(keys ...string) gjson.Result {
	for _, key := range keys {
		if value, ok := in[key]; ok {
			return value
		}
	}
	return gjson.Result{}
}

func (in input) has(keys ...string) bool { return in.get(keys...).Exists() }

// read takes what all hosts say alike, in any of their spellings, and leaves the rest to the dialect.
func (d *dialect) read(env config.Env, in input) payload {
	p := payload{
		session:    in.get("session_id", "sessionId", "conversation_id", "conversationId").Str,
		cwd:        in["cwd"].Str,
		resumed:    slices.Contains([]string{"resume", "compact", "fork"}, in["source"].Str),
		subagent:   in.has("agent_id", "agentId"),
		continuing: in["stop_hook_active"].Bool(),
	}
	for _, folder := range slices.Concat(in["cwd"].Array(), in.get("workspace_roots", "workspacePaths").Array()) {
		if filepath.IsAbs(folder.Str) {
			p.workspaces = append(p.workspaces, filepath.Clean(folder.Str))
		}
	}
	if tool, args := toolCall(in); slices.Contains(d.writers, tool) {
		p.written = filesWritten(args)
	}
	if d.finish != nil {
		d.finish(&p, in, env)
	}
	p.cwd = env.Expand(cmp.Or(p.cwd, "."))
	for i, path := range p.written {
		p.written[i] = resolve(env, p.cwd, path)
	}
	slices.Sort(p.written)
	p.written = slices.Compact(p.written)
	p.presented = resolve(env, p.cwd, p.presented)
	return p
}

func resolve(env config.Env, dir, path string) string {
	if path == "" {
		return ""
	}
	if !filepath.IsAbs(path) && !strings.HasPrefix(path, "~") {
		path = filepath.Join(dir, path)
	}
	return env.Expand(path)
}
