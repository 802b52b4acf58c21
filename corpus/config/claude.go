package config

import (
	"path/filepath"

	"github.com/tidwall/gjson"
)

const defaultCleanupDays = 30

// ClaudeSettingsFiles lists Claude Code's settings for a project, or for none, strongest first.
func (e Env) ClaudeSettingsFiles(root string) []string {
	user := filepath.Join(e.ClaudeDir, "settings.json")
	if root == "" {
		return []string{user}
	}
	return []string{filepath.Join(root, ".claude", "settings.local.json"), filepath.Join(root, ".claude", "settings.json"), user}
}

// ClaudeSetting is the strongest value that Claude Code's settings give a key.
func (e Env) ClaudeSetting(root, key string) gjson.Result {
	for _, path := range e.ClaudeSettingsFiles(root) {
		text, _ := ReadSettings(path) // settings that cannot be read set nothing
		if value := gjson.Get(text, key); value.Exists() {
			return value
		}
	}
	return gjson.Result{}
}

// CleanupDays is how long Claude Code keeps a plan after its last change.
func (e Env) CleanupDays() int {
	if days := e.ClaudeSetting("", "cleanupPeriodDays").Int(); days > 0 {
		return int(min(days, 1_000_000))
	}
	return defaultCleanupDays
}
