package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/corpus"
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
	if len(c.Roots()) == 0 {
		c.AddProjectAround(a.env.Expand("."))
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
	plans, err := a.lookupAll(c, arguments) // first, since a path may bring in more folders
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

// lookupAll finds each plan that the arguments name, once. A companion stands for its plan.
func (a *app) lookupAll(c *corpus.Corpus, arguments []string) (plans []*lineage.Node, err error) {
	for _, argument := range arguments {
		n, err := a.lookup(c, argument)
		if err != nil {
			return nil, err
		}
		if n = cmp.Or(c.Graph().At(n.CompanionOf), n); n.Unreadable != "" {
			return nil, fmt.Errorf("%s: %s", n.Path, n.Unreadable)
		}
		if !slices.Contains(plans, n) {
			plans = append(plans, n)
		}
	}
	return plans, nil
}

func (a *app) projectRoot() string { return a.env.ProjectRoot(a.env.Expand(".")) }

// lookup finds the plan that an argument names, by its path or any form of its id.
func (a *app) lookup(c *corpus.Corpus, argument string) (*lineage.Node, error) {
	path := c.Canonical(a.env.Expand(argument))
	if c.Exists(path) && c.Graph().At(path) == nil && !c.Adopt(path) && plan.IsMarkdown(path) && !plan.IsIndexFile(path) {
		c.Include(path)
		c.Rescan()
	}
	if n := c.Graph().At(path); n != nil {
		return n, nil
	}
	return c.Graph().Lookup(argument)
}
