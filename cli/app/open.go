package app

import (
	"context"
	"fmt"
	"os"
	"path/filepath"

	"planls/analysis/lineage"
	"planls/cli/term"
	"planls/corpus/discovery"
	"planls/corpus/ops"
)

// ProjectName reads "." as the name of the working directory's project.
func (a *App) ProjectName(written string) string {
	if written == "." {
		return filepath.Base(a.ProjectRoot())
	}
	return written
}

// Discover lists the plans of the agent folders, of the working directory's project and of any
// named paths. It reads none of them.
func (a *App) Discover(paths ...string) (*ops.Workspace, error) {
	w := ops.New(a.Env)
	for _, path := range paths {
		if _, err := os.Stat(a.Env.Expand(path)); err != nil {
			return nil, fmt.Errorf("%s: no such file or folder", path)
		}
		w.Include(a.Env.Expand(path))
	}
	// A plan in the user's own folders may have its parent in the project at hand.
	if len(w.Snapshot().Scope().Roots()) == 0 {
		w.AddProject(a.Env.Expand("."))
	}
	w.Rescan()
	if err := w.Snapshot().Scope().ConfigFault(); err != nil {
		return nil, Usage(err)
	}
	if a.All {
		a.addOtherProjects(w)
	}
	for _, fault := range w.Snapshot().StateFaults() {
		a.Warnf("ignoring %v", fault)
	}
	return w, nil
}

// Load is [App.Discover] with every plan and transcript read, and the verdicts on the plans at the paths.
func (a *App) Load(paths ...string) (*ops.Workspace, error) {
	w, err := a.Discover(paths...)
	if err == nil {
		a.ReadEverything(w)
		a.Judge(w, ops.Within(w.Snapshot(), paths...)...)
	}
	return w, err
}

// LoadNamed is [App.Load] together with the plans that the arguments name.
func (a *App) LoadNamed(arguments ...string) (*ops.Workspace, []*lineage.Node, error) {
	w, err := a.Discover()
	if err != nil {
		return nil, nil, err
	}
	w.Mention(arguments...)
	if _, err := w.Snapshot().LookupPlans(arguments...); err != nil {
		return nil, nil, err
	}
	a.ReadEverything(w)
	plans, _ := w.Snapshot().LookupPlans(arguments...)
	if len(arguments) == 0 {
		plans = w.Snapshot().Graph().Plans()
	}
	a.Judge(w, plans...)
	plans, err = w.Snapshot().LookupPlans(arguments...)
	return w, plans, err
}

// ReadEverything reads the plans, the transcripts and the commits that plans list, and shows progress on a terminal.
func (a *App) ReadEverything(w *ops.Workspace) {
	progress := a.Progress()
	defer progress.Wipe()
	w.Load(context.Background(), progress.Transcripts)
	w.LookUpCommits(context.Background())
}

// Judge asks git for the verdicts and dates of plans. Their nodes belong to the snapshot before.
func (a *App) Judge(w *ops.Workspace, plans ...*lineage.Node) {
	progress := a.Progress()
	defer progress.Wipe()
	w.Judge(context.Background(), progress.History, plans...)
}

// Progress starts a line of progress on standard error.
func (a *App) Progress() *term.Progress {
	return term.NewScreen(a.Stderr, a.Env.Getenv, "never").Progress()
}

// ProjectRoot is the folder of the working directory's project.
func (a *App) ProjectRoot() string { return discovery.ProjectRoot(a.Env, a.Env.Expand(".")) }

// addOtherProjects only warns of a fault in the configuration of one, so that it cannot hide the rest.
func (a *App) addOtherProjects(w *ops.Workspace) {
	progress := a.Progress()
	w.ReadTranscripts(context.Background(), progress.Transcripts)
	progress.Wipe()
	if w.AddOtherProjects() {
		w.Rescan()
	}
	for _, config := range w.Snapshot().Scope().Configs() {
		if config.Err != nil {
			a.Warnf("ignoring %v", config.Err)
		}
	}
}
