package write

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"planls/corpus/disk"
)

// An editor learns of a write from the file's time, while plans are put in order by it. So
// bookkeeping advances the time, but stops short of the present and of the folder's next file.
const (
	fullStep  = 2 * time.Second  // noticed even by a Vim that compares seconds and forgives one
	leastStep = time.Millisecond // what VS Code can tell apart
)

// A clock chooses the times of one change's files.
type clock struct {
	mu    sync.Mutex
	times map[string][]time.Time // by folder: its files' times and the present, sorted
}

// advance gives a temporary file a time just after that of the file it replaces.
func (c *clock) advance(temporary, path string, old time.Time) error {
	step := fullStep
	if room := c.room(filepath.Dir(path), old); room < 2*fullStep {
		step = max(room/16, leastStep) // leaves room for later edits
	}
	if err := setTime(temporary, old.Add(step)); err != nil {
		return err
	}
	if info, err := os.Stat(temporary); err != nil || info.ModTime().After(old) {
		return err
	}
	return setTime(temporary, old.Add(fullStep)) // this file system keeps only seconds
}

// room is how far a time can advance before it meets a later one.
func (c *clock) room(dir string, old time.Time) time.Duration {
	if time.Since(old) < fullStep {
		return 0 // too little to be worth a look at the folder, for which a hook would wait
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	times := c.times[dir]
	if times == nil {
		times = []time.Time{time.Now()}
		for _, entry := range disk.List(dir) {
			if info, err := os.Stat(filepath.Join(dir, entry.Name())); err == nil && !info.IsDir() {
				times = append(times, info.ModTime())
			}
		}
		slices.SortFunc(times, time.Time.Compare)
		c.times[dir] = times
	}
	next, _ := slices.BinarySearchFunc(times, old.Add(1), time.Time.Compare)
	if next == len(times) {
		return 0
	}
	return times[next].Sub(old)
}

func setTime(path string, modified time.Time) error { return os.Chtimes(path, time.Time{}, modified) }
