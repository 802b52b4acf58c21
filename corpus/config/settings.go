package config

import (
	"path/filepath"

	"github.com/tidwall/gjson"
)

// ClaudeSettingsFiles lists Claude Code's settings for a project, or for none, strongest first.
func (e Env) ClaudeSettingsFiles(root string) []string {
	user := filepath.Join(e.ClaudeDir, "settings.json")
	if root == "" {
		return []string{user}
	}
	return []string{filepath.Join(root, ".claude", "settings.local.json"), filepath.Join(root, ".claude", "settings.json"), user}
}

// Setting is the value that the first of an agent's settings files gives a key, and that file.
func Setting(files []string, key string) (value gjson.Result, file string) {
	for _, path := range files {
		text, _ := ReadSettings(path) // settings that cannot be read set nothing
		if value := gjson.Get(text, key); value.Exists() {
			return value, path
		}
	}
	return gjson.Result{}, ""
}
