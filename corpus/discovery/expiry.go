package discovery

import (
	"cmp"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"planls/analysis/plan"
	"planls/corpus/config"
)

const (
	day              = 24 * time.Hour
	usualRetention   = 30 * day
	longestRetention = 100_000 * day
)

// Expiry says when its agent will delete a plan last changed at a time, and where it would be safe.
func (s *Scope) Expiry(place plan.Place, changed time.Time) (when time.Time, keepAt string, expires bool) {
	if !place.Agent {
		return time.Time{}, "", false
	}
	dir, kept := filepath.Dir(place.Path), keptFolder(s.env, place.Source)
	if isSwept := place.Source == plan.Gemini || dir == s.env.SweptPlans(); !isSwept || dir == kept || s.retentions()[place.Source] == 0 {
		return time.Time{}, "", false
	}
	retention := s.retentions()[place.Source]
	return changed.AddDate(0, 0, int(retention/day)).Add(retention % day), filepath.Join(kept, filepath.Base(place.Path)), true
}

// keptFolder is where an agent's plans are safe, and still tell whose they are.
func keptFolder(e config.Env, source plan.Source) string {
	if source == plan.Claude {
		return e.KeptPlans
	}
	return filepath.Join(e.KeptPlans, string(source))
}

// readRetentions finds how long each agent keeps a plan; one that keeps them for good is absent. An
// agent clears its one folder by the settings of wherever it is started, so the shortest counts.
func (s *Scope) readRetentions() map[plan.Source]time.Duration {
	retentions := map[plan.Source]time.Duration{}
	for _, t := range tools {
		if t.retention == nil {
			continue
		}
		for _, p := range append(s.packages(), project{}) {
			if retention := t.retention(s.guard.Allowed(t.settingsFiles(s.env, p.dir))); retention > 0 {
				retentions[t.source] = min(retention, cmp.Or(retentions[t.source], retention))
			}
		}
	}
	return retentions
}

// claudeRetention is 0 for a period that Claude Code rejects, since it then pauses its sweep.
func claudeRetention(files []string) time.Duration {
	days, _ := config.Setting(files, "cleanupPeriodDays")
	if days.Type != gjson.Number && days.Int() == 0 {
		return usualRetention
	}
	return times(days.Int(), day)
}

func geminiRetention(files []string) time.Duration {
	if enabled, _ := config.Setting(files, "general.sessionRetention.enabled"); enabled.Type == gjson.False {
		return 0
	}
	age, _ := config.Setting(files, "general.sessionRetention.maxAge") // such as "7d"
	for suffix, unit := range map[string]time.Duration{"h": time.Hour, "d": day, "w": 7 * day} {
		if count, err := strconv.ParseInt(strings.TrimSuffix(age.Str, suffix), 10, 64); err == nil && strings.HasSuffix(age.Str, suffix) {
			return times(count, unit)
		}
	}
	return usualRetention
}

func times(count int64, unit time.Duration) time.Duration {
	return min(time.Duration(max(count, 0)), longestRetention/unit) * unit
}
