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
	day         = 24 * time.Hour
	usualLife   = 30 * day
	longestLife = 100_000 * day
)

// Expiry says when its agent will delete a plan last changed at a time, and where it would be safe.
func (s *Scope) Expiry(place plan.Place, changed time.Time) (when time.Time, keepAt string, expires bool) {
	isSwept := place.Source == plan.Gemini || filepath.Dir(place.Path) == s.env.SweptPlans()
	kept := keptFolder(s.env, place.Source)
	if !place.Agent || !isSwept || filepath.Dir(place.Path) == kept || s.lives()[place.Source] == 0 {
		return time.Time{}, "", false
	}
	life := s.lives()[place.Source]
	return changed.AddDate(0, 0, int(life/day)).Add(life % day), filepath.Join(kept, filepath.Base(place.Path)), true
}

// keptFolder is where an agent's plans are safe, and still tell whose they are.
func keptFolder(e config.Env, source plan.Source) string {
	if source == plan.Claude {
		return e.KeptPlans
	}
	return filepath.Join(e.KeptPlans, string(source))
}

// readLives finds how long each agent keeps a plan; one that keeps them for good is absent. An
// agent clears its one folder by the settings of wherever it is started, so the shortest counts.
func (s *Scope) readLives() map[plan.Source]time.Duration {
	lives := map[plan.Source]time.Duration{}
	for _, t := range tools {
		if t.life == nil {
			continue
		}
		for _, p := range append(s.packages(), project{}) {
			if life := t.life(s.guard.Allowed(t.settingsFiles(s.env, p.dir))); life > 0 {
				lives[t.source] = min(life, cmp.Or(lives[t.source], life))
			}
		}
	}
	return lives
}

// claudeLife is 0 for a period that Claude Code rejects, since it then pauses its sweep.
func claudeLife(files []string) time.Duration {
	days, _ := config.Setting(files, "cleanupPeriodDays")
	if days.Type != gjson.Number && days.Int() == 0 {
		return usualLife
	}
	return times(days.Int(), day)
}

func geminiLife(files []string) time.Duration {
	if enabled, _ := config.Setting(files, "general.sessionRetention.enabled"); enabled.Type == gjson.False {
		return 0
	}
	age, _ := config.Setting(files, "general.sessionRetention.maxAge") // such as "7d"
	for suffix, unit := range map[string]time.Duration{"h": time.Hour, "d": day, "w": 7 * day} {
		if count, err := strconv.ParseInt(strings.TrimSuffix(age.Str, suffix), 10, 64); err == nil && strings.HasSuffix(age.Str, suffix) {
			return times(count, unit)
		}
	}
	return usualLife
}

func times(count int64, unit time.Duration) time.Duration {
	return min(time.Duration(max(count, 0)), longestLife/unit) * unit
}
