package corpus

import (
	"path/filepath"
	"time"

	"planls/analysis/lineage"
)

// Expiry implements [check.World].
func (c *Corpus) Expiry(n *lineage.Node) (when time.Time, keepAt string, expires bool) {
	if !n.Agent || filepath.Dir(n.Path) != c.swept {
		return time.Time{}, "", false
	}
	return n.ModTime.AddDate(0, 0, c.cleanupDays), filepath.Join(c.Env.KeptPlans, filepath.Base(n.Path)), true
}
