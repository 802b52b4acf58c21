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
func (a *app) discover(paths ...string) (*corpus.Workspace, error) {
	w := corpus.New(a.env)
	for _, path := range paths {
		if _, err := os.Stat(a.env.Expand(path)); err != nil {
			return nil, fmt.Errorf("%s: no such file or folder", path)
		}
		w.Include(a.env.Expand(path))
	}
	// A plan in the user's own folders may have its parent in the project at hand.
	if len(w.Snapshot().Scope().Roots()) == 0 {
		w.AddProject(a.env.Expand("."))
	}
	w.Rescan()
	if err := w.Snapshot().Scope().ConfigFault(); err != nil {
		return nil, usageError{err}
	}
	return w, nil
}

// load is discover with every plan and transcript read.
func (a *app) load(ctx context.Context, paths ...string) (*corpus.Workspace, error) {
	w, err := a.discover(paths...)
	if err == nil {
		a.readEverything(ctx, w)
	}
	return w, err
}

// loadNamed is load together with the plans that the arguments name.
func (a *app) loadNamed(ctx context.Context, arguments ...string) (*corpus.Workspace, []*lineage.Node, error) {
	w, err := a.discover()
	if err != nil {
		return nil, nil, err
	}
	w.Mention(arguments...)
	if _, err := w.Snapshot().LookupPlans(arguments...); err != nil {
		return nil, nil, err
	}
	a.readEverything(ctx, w)
	plans, err := w.Snapshot().LookupPlans(arguments...)
	return w, plans, err
}

func (a *app) readEverything(ctx context.Context, w *corpus.Workspace) {
	report, wipe := a.scanProgress()
	defer wipe()
	w.Load(ctx, report)
	w.LookUpCommits(ctx)
}

func (a *app) projectRoot() string { return discovery.ProjectRoot(a.env, a.env.Expand(".")) }
