package write

import (
	"os"
	"testing"
	"time"

	"planls/codeactions"
)

func timeOf(t *testing.T, path string) time.Time {
	info, err := os.Stat(path)
	must(t, err)
	return info.ModTime()
}

func TestBookkeepingAdvancesTheTime(t *testing.T) {
	file, old := edited(t, t.TempDir(), "a"), time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	must(t, setTime(file.Path, old))
	must(t, Apply(codeactions.Change{file}, allowAll))
	if step := timeOf(t, file.Path).Sub(old); step != 2*time.Second {
		t.Errorf("the time advanced by %v", step)
	}
}

func TestRepeatedBookkeepingKeepsTheOrder(t *testing.T) {
	for name, age := range map[string]time.Duration{"before the next plan": time.Hour, "before the present": 0} {
		t.Run(name, func(t *testing.T) {
			dir, limit := t.TempDir(), time.Now().Add(-age)
			file, last := edited(t, dir, "a"), limit.Add(-time.Second)
			must(t, setTime(file.Path, last))
			if age > 0 {
				must(t, setTime(edited(t, dir, "next").Path, limit))
			}
			for range 30 {
				must(t, Apply(codeactions.Change{file}, allowAll))
				if age == 0 {
					limit = time.Now()
				}
				now := timeOf(t, file.Path)
				if !now.After(last) || !now.Before(limit) {
					t.Fatalf("the time went from %v to %v, want one before %v", last, now, limit)
				}
				last, file.Before, file.After = now, file.After, file.Before
			}
		})
	}
}
