// Package hosts knows where each coding agent keeps its settings, and how planls is entered there.
package hosts

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"planls/corpus/config"
	"planls/editors"
)

// A Host is a coding agent that planls can be set up in.
type Host struct {
	Name, Title string
	config      string // what is merged into its settings
	settings    func(config.Env) string
}

// ClaudeCode is the one host that also has a plugin, and settings in each project.
var ClaudeCode = &Host{"claude-code", "Claude Code", editors.ClaudeCode, func(env config.Env) string {
	return filepath.Join(env.ClaudeDir, "settings.json")
}}

// All lists the hosts.
var All = []*Host{
	ClaudeCode,
	{"cursor", "Cursor", editors.Cursor, func(env config.Env) string { return env.Expand("~/.cursor/hooks.json") }},
	{"antigravity", "Antigravity", editors.Antigravity, func(env config.Env) string { return env.Expand("~/.gemini/config/hooks.json") }},
	{"opencode", "OpenCode", editors.OpenCode, openCodeSettings},
}

func openCodeSettings(env config.Env) string {
	folder := cmp.Or(env.Getenv("XDG_CONFIG_HOME"), "~/.config") // on every system
	path := env.Expand(filepath.Join(folder, "opencode", "opencode.json"))
	if _, err := os.Stat(path + "c"); err == nil {
		return path + "c"
	}
	return path
}

// Settings is the path of the user's own settings for the host, whether or not they exist.
func (h *Host) Settings(env config.Env) string { return h.settings(env) }

// Read returns a settings file's text, which is empty if there is no such file.
func Read(path string) (string, error) {
	text, err := config.ReadSettings(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return text, err
}
