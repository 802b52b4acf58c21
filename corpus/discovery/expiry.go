package discovery

import (
	"path/filepath"
	"time"

	"planls/analysis/plan"
)

// Expiry says when its agent will delete a plan last changed at a time, and where it would be safe.
func (s *Scope) Expiry(place plan.Place, changed time.Time) (when time.Time, keepAt string, expires bool) {
	if !place.Agent || filepath.Dir(place.Path) != s.rules().swept {
		return time.Time{}, "", false
	}
	return changed.AddDate(0, 0, s.rules().cleanupDays), filepath.Join(s.env.KeptPlans, filepath.Base(place.Path)), true
}
