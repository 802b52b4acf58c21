package calendar_test

import (
	"testing"
	"time"

	"planls/analysis/calendar"
)

func TestDayInName(t *testing.T) {
	for name, want := range map[string]string{
		"2026-01-20-cache":     "2026-01-20 cache",
		"20260120-tidy-config": "2026-01-20 tidy-config",
		"20260120_3-fixes":     "2026-01-20 3-fixes",
		"2026_01_20_cache":     "2026-01-20 cache",
		"2026.1.2 cache":       "2026-01-02 cache",
		"20260120T0930-cache":  "2026-01-20 cache",
		"20260120093000_cache": "2026-01-20 cache",
		"cache-2026-01-20":     "2026-01-20 cache",
		"CACHE_20260120":       "2026-01-20 CACHE",
		"2026-01-20":           "2026-01-20 ",
		"20261340-cache":       "",
		"2026-01-45-cache":     "",
		"10240112-ticket":      "",
		"202601205-ticket":     "",
		"cache":                "",
	} {
		got := ""
		if day, rest, ok := calendar.DayInName(name); ok {
			got = day.Format(time.DateOnly) + " " + rest
		}
		if got != want {
			t.Errorf("%s gives %q, want %q", name, got, want)
		}
	}
}
