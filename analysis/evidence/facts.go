package evidence

import (
	"slices"
	"time"
)

// Facts are what a repository shows of one plan. The zero value shows nothing.
type Facts struct {
	Verdict
	Top string // the repository's top folder

	Created  time.Time // the plan's first commit; zero if it has none
	Modified time.Time // the last commit that changed its text; zero if it has changed since
	Saved    time.Time // the file's own time when this was worked out

	BuildsOn []string // the paths of earlier plans whose new names it uses
	BaseOf   []string // and of the later ones that use its names
}

// Changed reports whether a file differs from the last commit, or is new and not ignored.
func (h *History) Changed(name string) bool {
	_, changed := slices.BinarySearchFunc(h.Uncommitted, name, ComparePaths)
	return changed
}

// Oneline is the commit as git abbreviates it: "a1b2c3d Add the cache".
func (c Commit) Oneline() string { return c.Short() + " " + c.Subject }

// Short is the start of the hash.
func (c Commit) Short() string { return c.Hash[:min(len(c.Hash), 7)] }
