package cli

import (
	"context"
	"fmt"
	"os"

	"planls/analysis/lineage"
	"planls/corpus"
)

// discover lists the plans of the agent folders, of the working directory's project and of any
// named paths. It reads none of them.
func (a *app) discover(paths ...string) (*corpus.Corpus, error) {
	c := corpus.New(a.env)
	if len(paths) == 0 {
		c.AddProject(a.projectRoot())
	}
	for _, path := range paths {
		if _, err := os.Stat(a.env.Expand(path)); err != nil {
			return nil, fmt.Errorf("%s: no such file or folder", path)
		}
		c.Include(a.env.Expand(path))
	}
	c.Rescan()
	for _, config := range c.Configs() {
		if config.Err != nil {
			return nil, usageError{config.Err}
		}
	}
	return c, nil
}

// load is discover with every plan and transcript read.
func (a *app) load(ctx context.Context, paths ...string) (*corpus.Corpus, error) {
	c, err := a.discover(paths...)
	if err == nil {
		report, wipe := a.scanProgress()
		c.Load(ctx, report)
		wipe()
	}
	return c, err
}

func (a *app) projectRoot() string { return a.env.ProjectRoot(a.env.Expand(".")) }

// lookup finds the plan that an argument names, by its path or any form of its id.
func (a *app) lookup(c *corpus.Corpus, argument string) (*lineage.Node, error) {
	path := c.Canonical(a.env.Expand(argument))
	if c.Exists(path) && c.Graph().At(path) == nil {
		c.Adopt(path)
	}
	if n := c.Graph().At(path); n != nil {
		return n, nil
	}
	return c.Graph().Lookup(argument)
}
