// Package corpus is the outside world: it finds plans, reads them, lays open buffers over the
// disk, notices changes, and writes safely. What the plans mean is for package analysis.
package corpus

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

	"planls/analysis"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/corpus/buffer"
	"planls/corpus/config"
	"planls/corpus/discovery"
	"planls/corpus/transcripts"
)

// A Corpus is all the plans in reach. It is not safe for concurrent use; see [Live].
type Corpus struct {
	Env config.Env
	files
	buffers map[string]*buffer.Buffer // all that are open; the overlay lacks those that are behind

	graph    *lineage.Graph
	expanded []*lineage.Node     // closed plans that hold their document for now
	readers  map[string][]string // for a path, the plans whose meaning depends on it

	scope     *discovery.Scope
	listing   *discovery.Listing
	relatives []string                      // files that may join because a plan names them
	enter     func(dir string, listed bool) // told of each folder before it is looked into

	sessions     *transcripts.Index
	sessionsRead bool
	commits      map[commitKey]*Commit // nil for one that the repository lacks
	guarded      map[string]*guard
}

// New returns a corpus that has looked at nothing yet. Add projects, then call [Corpus.Rescan].
func New(env config.Env) *Corpus {
	c := &Corpus{
		Env: env, files: files{overlay: overlay{}}, buffers: map[string]*buffer.Buffer{}, listing: &discovery.Listing{},
		readers: map[string][]string{}, commits: map[commitKey]*Commit{}, guarded: map[string]*guard{},
	}
	c.setScope(discovery.New(env))
	c.graph = lineage.New(world{c})
	return c
}

// Graph holds the plans. It reads each one when it is first needed.
func (c *Corpus) Graph() *lineage.Graph { return c.graph }

// Findings returns all that is wrong with a plan, at the configured severities.
func (c *Corpus) Findings(n *lineage.Node) []plan.Finding {
	return analysis.Findings(n, c, c.scope.Severities(n.Root))
}

// Now implements [check.World].
func (c *Corpus) Now() time.Time { return c.Env.Now() }

// Settled implements [check.World].
func (c *Corpus) Settled() bool { return c.graph.Complete() && c.sessionsRead }

// Expand gives a closed plan its document until the next [Corpus.Shrink].
func (c *Corpus) Expand(n *lineage.Node) {
	if place, _, known := c.graph.Known(n.Path); known && n.Doc == nil {
		c.graph.Put(n.Path, c.note(c.read(place)))
		c.expanded = append(c.expanded, n)
	}
}

// Shrink drops the documents of the plans that are not open.
func (c *Corpus) Shrink() {
	for _, n := range c.expanded {
		if !c.IsOpen(n.Path) {
			n.Summarize()
		}
	}
	c.expanded = nil
}

// note remembers what a reading depends on, and returns its plan.
func (c *Corpus) note(r reading) *plan.Plan {
	for _, input := range r.inputs {
		if input != r.path && !slices.Contains(c.readers[input], r.path) {
			c.readers[input] = append(c.readers[input], r.path)
		}
	}
	if r.plan != nil {
		c.noteRelatives(r.plan)
	}
	if r.plan != nil && r.plan.Guarded && c.guarded[r.path] == nil {
		c.guarded[r.path] = newGuard(r.plan)
	}
	return r.plan
}

// keep is [Corpus.note] for a plan that stays in the graph, as a summary unless it is open.
func (c *Corpus) keep(r reading) *plan.Plan {
	if r.plan != nil && !c.IsOpen(r.path) {
		r.plan.Summarize()
	}
	return c.note(r)
}

func (c *Corpus) forget(path string) {
	c.graph.Remove(path)
	delete(c.guarded, path)
}

// reread brings one file up to date in the graph.
func (c *Corpus) reread(path string) {
	c.compareBuffer(path)
	place, _, ok := c.graph.Known(path)
	if !ok {
		place, ok = c.scope.Place(path)
	}
	if !ok {
		return
	}
	if p := c.keep(c.read(place)); p != nil {
		c.graph.Expect(place)
		c.graph.Put(path, p)
	} else {
		c.forget(path)
	}
}

// refresh rereads files that may have changed, and the plans that depend on them.
func (c *Corpus) refresh(paths ...string) {
	affected := slices.Clone(paths)
	for _, path := range paths {
		affected = append(append(affected, c.readers[path]...), c.readers[filepath.Dir(path)]...)
		if artifact, ok := strings.CutSuffix(path, ".metadata.json"); ok {
			c.forget(artifact) // its place depends on this file
			affected = append(affected, artifact)
		}
	}
	slices.Sort(affected)
	for _, path := range slices.Compact(affected) {
		c.reread(path)
	}
	c.joinRelatives()
}

// world answers the graph's questions.
type world struct{ *Corpus }

func (w world) Read(place plan.Place) *plan.Plan { return w.keep(w.read(place)) }
func (w world) Home() string                     { return w.Env.Home }
