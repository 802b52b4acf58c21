package corpus

import (
	"maps"
	"os"
	"slices"

	"planls/corpus/disk"
)

// A Skip is a file or folder that the rules would take, and why it is left out.
type Skip struct{ Path, Why string }

// Skipped lists, by path, the excluded files, the folders that cannot be listed, and those of the
// plans read so far that were unreadable. It lists every folder again.
func (c *Corpus) Skipped() []Skip {
	why := map[string]string{}
	s := surveyOf(c.folders, func(dir string, listed bool) {
		if listed && disk.Exists(dir) {
			if _, err := os.ReadDir(dir); err != nil {
				why[dir] = disk.Cause(err).Error()
			}
		}
	})
	for path, place := range s.places {
		if _, p, _ := c.graph.Known(path); p != nil && p.Unreadable != "" {
			why[path] = p.Unreadable
		} else if c.excluded(place) {
			why[path] = "excluded by the configuration"
		}
	}
	var skipped []Skip
	for _, path := range slices.Sorted(maps.Keys(why)) {
		skipped = append(skipped, Skip{path, why[path]})
	}
	return skipped
}
