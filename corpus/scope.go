package corpus

import (
	"slices"
	"strings"
	"time"

	"planls/analysis/lineage"
	"planls/corpus/discovery"
)

// Scope says which files are plans.
func (c *Corpus) Scope() *discovery.Scope { return c.scope }

func (c *Corpus) setScope(s *discovery.Scope) { c.scope, c.disk = s, s.Guard() }

// AddProject adds the project that a folder lies in. It takes effect at the next [Corpus.Rescan].
func (c *Corpus) AddProject(dir string) { c.setScope(c.scope.WithProject(dir)) }

// Include adds a file or folder that a user names. It takes effect at the next [Corpus.Rescan].
func (c *Corpus) Include(path string) { c.setScope(c.scope.Include(path)) }

// RemoveProject undoes [Corpus.AddProject], but for the plans that are open.
func (c *Corpus) RemoveProject(root string) {
	c.setScope(c.scope.WithoutProject(root))
	c.Rescan()
	for path, b := range c.buffers {
		c.SetBuffer(path, b.Text())
	}
}

// Canonical spells an absolute path as the corpus does, whatever links it goes through.
func (c *Corpus) Canonical(path string) string {
	if _, _, known := c.graph.Known(path); known {
		return path
	}
	return c.listing.Canonical(path)
}

// Expiry implements [check.World].
func (c *Corpus) Expiry(n *lineage.Node) (when time.Time, keepAt string, expires bool) {
	return c.scope.Expiry(n.Place, n.ModTime)
}

// Skipped lists, by path, what discovery left out and the plans read so far that were unreadable.
func (c *Corpus) Skipped() []discovery.Skip {
	skipped := slices.Clone(c.listing.Skipped)
	for _, place := range c.listing.Places {
		if _, p, _ := c.graph.Known(place.Path); p != nil && p.Unreadable != "" {
			skipped = append(skipped, discovery.Skip{Path: place.Path, Why: p.Unreadable})
		}
	}
	slices.SortFunc(skipped, func(a, b discovery.Skip) int { return strings.Compare(a.Path, b.Path) })
	return skipped
}
