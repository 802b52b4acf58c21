package corpus

import (
	"path/filepath"
	"time"

	"github.com/tidwall/gjson"

	"planls/analysis/lineage"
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

func (e Env) claudeSetting(root, key string) gjson.Result {
	for _, path := range e.ClaudeSettingsFiles(root) {
		text, _ := ReadText(path) // settings that cannot be read set nothing
		if value := gjson.Get(text, key); value.Exists() {
			return value
		}
	}
	return gjson.Result{}
}

func (e Env) cleanupDays() int {
	if days := e.claudeSetting("", "cleanupPeriodDays").Int(); days > 0 {
		return int(min(days, 1_000_000))
	}
	return defaultCleanupDays
}

// Expiry implements [check.World].
func (c *Corpus) Expiry(n *lineage.Node) (when time.Time, keepAt string, expires bool) {
	if !n.Agent || filepath.Dir(n.Path) != c.swept {
		return time.Time{}, "", false
	}
	return n.ModTime.AddDate(0, 0, c.cleanupDays), filepath.Join(c.Env.KeptPlans, filepath.Base(n.Path)), true
}
