package cli

import (
	"context"
	"fmt"
	"os"

	"planls/analysis/lineage"
	"planls/corpus"
	"planls/corpus/discovery"
)

// discover lists the plans of the agent folders, of the working directory's project and of any
// named paths. It reads none of them.
func (a *app) discover(paths ...string) (*corpus.Corpus, error) {
	c := corpus.New(a.env)
	for _, path := range paths {
		if _, err := os.Stat(a.env.Expand(path)); err != nil {
			return nil, fmt.Errorf("%s: no such file or folder", path)
		}
		c.Include(a.env.Expand(path))
	}
	// A plan in the user's own folders may have its parent in the project at hand.
	if len(c.Scope().Roots()) == 0 {
		c.AddProject(a.env.Expand("."))
	}
	c.Rescan()
	if err := c.Scope().ConfigFault(); err != nil {
		return nil, usageError{err}
	}
	return c, nil
}

// load is discover with every plan and transcript read.
func (a *app) load(ctx context.Context, paths ...string) (*corpus.Corpus, error) {
	c, err := a.discover(paths...)
	if err == nil {
		a.readEverything(ctx, c)
	}
	return c, err
}

// loadNamed is load together with the plans that the arguments name.
func (a *app) loadNamed(ctx context.Context, arguments ...string) (*corpus.Corpus, []*lineage.Node, error) {
	c, err := a.discover()
	if err != nil {
		return nil, nil, err
	}
	plans, err := c.LookupPlans(arguments...) // first, since a path may bring in more folders
	if err == nil {
		a.readEverything(ctx, c)
	}
	return c, plans, err
}

func (a *app) readEverything(ctx context.Context, c *corpus.Corpus) {
	report, wipe := a.scanProgress()
	defer wipe()
	c.Load(ctx, report)
}

func (a *app) projectRoot() string { return discovery.ProjectRoot(a.env, a.env.Expand(".")) }
