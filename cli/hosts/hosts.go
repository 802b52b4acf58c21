// Package hosts knows where each coding agent keeps its settings, and how planls is entered there.
package hosts

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"planls/corpus/config"
	"planls/corpus/discovery"
	"planls/editors"
)

// A Host is a coding agent that planls can be set up in.
type Host struct {
	Name, Title string
	Caveat      string // what the user must still do after a setup, if anything
	OwnFile     bool   // the settings are a file of planls' own, among others that the host reads

	// Settings is the path of the user's own settings for the host, whether or not they exist.
	Settings func(config.Env) string

	config    string // what is merged into its settings
	inProject string // where a project keeps the same settings, if that is not Claude Code's way
}

// The hosts that other packages single out. Only Claude Code also has a plugin.
var (
	ClaudeCode = &Host{Name: "claude-code", Title: "Claude Code", config: editors.ClaudeCode, Settings: func(env config.Env) string {
		return filepath.Join(env.ClaudeDir, "settings.json")
	}}
	Cursor = &Host{
		Name: "cursor", Title: "Cursor", config: editors.Cursor,
		Settings: in("", "~/.cursor", "hooks.json"), inProject: ".cursor/hooks.json",
	}
	Copilot = &Host{
		Name: "copilot", Title: "Copilot", config: editors.Copilot, OwnFile: true,
		Settings: in("COPILOT_HOME", "~/.copilot", "hooks/planls.json"), inProject: ".github/hooks/planls.json",
	}
)

// All lists the hosts.
var All = []*Host{
	ClaudeCode,
	Cursor,
	{
		Name: "codex", Title: "Codex", config: editors.Codex,
		Settings: in("CODEX_HOME", "~/.codex", "hooks.json"), inProject: ".codex/hooks.json",
		Caveat: "Codex skips each new or changed hook until you approve it with /hooks",
	},
	Copilot,
	{
		Name: "antigravity", Title: "Antigravity", config: editors.Antigravity,
		Settings: in("", "~/.gemini", "config/hooks.json"), inProject: ".agents/hooks.json",
	},
	{Name: "opencode", Title: "OpenCode", config: editors.OpenCode, Settings: openCodeSettings},
}

// in locates a file in a host's folder, which a variable may move.
func in(variable, folder, file string) func(config.Env) string {
	return func(env config.Env) string {
		return env.Expand(filepath.Join(cmp.Or(env.Getenv(variable), folder), file))
	}
}

func openCodeSettings(env config.Env) string {
	folder := cmp.Or(env.Getenv("XDG_CONFIG_HOME"), "~/.config") // on every system
	path := env.Expand(filepath.Join(folder, "opencode", "opencode.json"))
	if _, err := os.Stat(path + "c"); err == nil {
		return path + "c"
	}
	return path
}

// files lists the user's settings and a project's, the strongest first. The root may be empty.
func (h *Host) files(env config.Env, root string) []string {
	paths := []string{h.Settings(env)}
	switch {
	case root == "":
		return paths
	case h == ClaudeCode:
		paths = env.ClaudeSettingsFiles(root)
	case h.inProject != "":
		paths = slices.Insert(paths, 0, filepath.Join(root, h.inProject))
	}
	return discovery.New(env).WithProject(root).Guard().Allowed(slices.Compact(paths))
}

// Read returns a settings file's text, which is empty if there is no such file.
func Read(path string) (string, error) {
	text, err := config.ReadSettings(path)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil
	}
	return text, err
}
