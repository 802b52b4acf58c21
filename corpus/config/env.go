package config

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"planls/corpus/disk"
	"planls/corpus/private"
	"planls/corpus/transcripts"
)

// Env is where things are on this machine, by pentimento's variables and the usual others.
type Env struct {
	Home string

	ClaudeDir      string // Claude Code's settings, plans and transcripts
	ClaudePlans    string
	ClaudeSessions string
	CursorPlans    []string
	CursorSessions string
	Antigravity    []string // the brain folder of each of its products

	ConfigFile string // the user's planls configuration
	CacheDir   string // ours alone, and disposable
	KeptPlans  string // where plans are safe from Claude Code's clean-up

	// Getenv reads the variables that only some commands care about.
	Getenv func(string) string

	now time.Time // zero unless the clock is overridden
}

// ReadEnv reads the environment through a function such as [os.Getenv].
func ReadEnv(getenv func(string) string) Env {
	e := Env{Home: cmp.Or(getenv("HOME"), getenv("USERPROFILE")), Getenv: getenv}
	config, cache, data := ".config", ".cache", ".local/share"
	if runtime.GOOS == "windows" {
		e.Home = cmp.Or(getenv("USERPROFILE"), e.Home)
		config, cache, data = "AppData/Roaming", "AppData/Local/Temp", "AppData/Local"
	}
	e.Home = e.Expand(cmp.Or(e.Home, os.DevNull)) // with no home, nothing is found in it
	dir := func(variable, inHome string) string {
		return e.Expand(cmp.Or(getenv(variable), filepath.Join(e.Home, inHome)))
	}
	e.ClaudeDir = dir("CLAUDE_CONFIG_DIR", ".claude")
	e.ClaudePlans = e.Expand(cmp.Or(getenv("AGENT_PLANS_DIR"), e.SweptPlans()))
	e.ClaudeSessions = e.Expand(cmp.Or(getenv("AGENT_SESSIONS_DIR"), filepath.Join(e.ClaudeDir, "projects")))
	e.CursorSessions = dir("CURSOR_SESSIONS_DIR", ".cursor/projects")
	e.Antigravity = []string{dir("ANTIGRAVITY_BRAIN_DIR", ".gemini/antigravity/brain")}
	if getenv("ANTIGRAVITY_BRAIN_DIR") == "" {
		e.Antigravity = append(e.Antigravity, e.InHome(".gemini/antigravity-ide/brain"), e.InHome(".gemini/antigravity-cli/brain"))
	}
	e.ConfigFile = filepath.Join(dir("XDG_CONFIG_HOME", config), "planls", "config.toml")
	e.CacheDir = filepath.Join(dir("XDG_CACHE_HOME", cache), "planls")
	e.KeptPlans = filepath.Join(dir("XDG_DATA_HOME", data), "planls", "plans")

	cursor := filepath.SplitList(getenv("CURSOR_PLANS_DIR"))
	if len(cursor) == 0 {
		cursor = []string{"~/.cursor/plans", "~/Library/Application Support/Cursor/User/plans"}
	}
	for _, folder := range cursor {
		if folder != "" {
			e.CursorPlans = append(e.CursorPlans, e.Expand(folder))
		}
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", "2006-01-02T15:04Z07:00", "2006-01-02T15:04", time.DateOnly} {
		if now, err := time.Parse(layout, strings.Replace(getenv("PENTIMENTO_NOW"), " ", "T", 1)); err == nil {
			e.now = now
		}
	}
	return e
}

// Now is the present, or the instant in PENTIMENTO_NOW.
func (e Env) Now() time.Time {
	if e.now.IsZero() {
		return time.Now()
	}
	return e.now.Local()
}

// Expand makes a path absolute, with ~ for the home folder.
func (e Env) Expand(path string) string {
	if path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/") {
		path = filepath.Join(e.Home, path[1:])
	}
	if absolute, err := filepath.Abs(path); err == nil {
		return absolute
	}
	return path
}

// InHome is a slash-separated path below the home folder. XDG_DATA_HOME moves .local/share.
func (e Env) InHome(path string) string {
	if rest, ok := strings.CutPrefix(path, ".local/share/"); ok && e.Getenv("XDG_DATA_HOME") != "" {
		return filepath.Join(e.Expand(e.Getenv("XDG_DATA_HOME")), rest)
	}
	return filepath.Join(e.Home, path)
}

// Abbreviate writes a path in the home folder with ~.
func (e Env) Abbreviate(path string) string {
	if rest, ok := disk.Below(e.Home, path); ok {
		return filepath.Join("~", rest)
	}
	return path
}

// Notes are what one run leaves for the next.
func (e Env) Notes() private.Notes { return private.Notes(filepath.Join(e.CacheDir, "notes")) }

// SweptPlans is the one folder that Claude Code clears of old plans.
func (e Env) SweptPlans() string { return filepath.Join(e.ClaudeDir, "plans") }

// Transcripts says where the agents' transcripts are, and where facts from them are cached.
func (e Env) Transcripts() transcripts.Dirs {
	return transcripts.Dirs{Home: e.Home, Claude: e.ClaudeSessions, Cursor: e.CursorSessions, Antigravity: e.Antigravity, Cache: e.CacheDir}
}

// ClaudeSettingsFiles lists Claude Code's settings for a project, or for none, strongest first.
func (e Env) ClaudeSettingsFiles(root string) []string {
	user := filepath.Join(e.ClaudeDir, "settings.json")
	if root == "" {
		return []string{user}
	}
	return []string{filepath.Join(root, ".claude", "settings.local.json"), filepath.Join(root, ".claude", "settings.json"), user}
}
