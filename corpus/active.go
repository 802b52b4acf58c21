package corpus

import (
	"cmp"
	"errors"
	"fmt"

	"planls/analysis/lineage"
	"planls/analysis/phased"
	"planls/analysis/plan"
	"planls/corpus/discovery"
)

// PlanningRoot is the folder whose planning-with-files plans are in play for a working directory:
// the one in PWF_PLAN_ROOT, else the directory itself if it has plans, else its project.
func (c *Corpus) PlanningRoot(dir string) (string, error) {
	c.AddProject(c.Env.Expand(cmp.Or(c.Env.Getenv("PWF_PLAN_ROOT"), dir))) // so that its links are guarded
	if c.Env.Getenv("PWF_PLAN_ROOT") == "" && !phased.HasPlans(dir, c) {
		return discovery.ProjectRoot(c.Env, dir), nil
	}
	return phased.Root(dir, c, c.Env.Getenv)
}

// ActiveFolder finds the plan in play in a working directory's [Corpus.PlanningRoot]. An id, if
// given, may be short and has no fallback. A plan that a symbolic link takes out of its root is
// not there. No plan is read and no folder surveyed.
func (c *Corpus) ActiveFolder(dir, id string) (phased.Folder, error) {
	root, err := c.PlanningRoot(dir)
	if err != nil {
		return "", err
	}
	files := c.Confined(root)
	if id != "" {
		return phased.Lookup(root, id, files)
	}
	return phased.Active(root, files, c.Env.Getenv)
}

// Task reads the plan in a folder afresh, with its document, whether or not it was discovered.
func (c *Corpus) Task(folder phased.Folder) (*lineage.Node, *phased.Task, error) {
	c.AddProject(folder.Root())
	path := folder.File(phased.PlanFile)
	place := plan.Place{Path: path, Source: plan.Project, Root: c.scope.RootFor(folder.Root())}
	if known, _, ok := c.graph.Known(path); ok {
		place = known
	}
	p := c.note(c.read(place))
	switch {
	case p != nil && p.Unreadable != "":
		return nil, nil, fmt.Errorf("could not read %s: %s", path, p.Unreadable)
	case p == nil || phased.Of(p) == nil:
		return nil, nil, errors.New(path + " is not a planning-with-files plan")
	}
	c.graph.Expect(place)
	c.graph.Put(path, p)
	n := c.graph.At(path)
	c.expanded = append(c.expanded, n)
	return n, phased.Of(p), nil
}

// PlanAtHand is the later changed of a working directory's progress log and its active plan, or
// else its project's latest plan with steps. It is nil if there is none.
func (c *Corpus) PlanAtHand(dir string) (*lineage.Node, error) {
	latest := c.NearestLog(dir)
	consider := func(n *lineage.Node) {
		if latest == nil || n.ModTime.After(latest.ModTime) {
			latest = n
		}
	}
	if folder, err := c.ActiveFolder(dir, ""); err == nil {
		if n, err := c.Lookup(folder.File(phased.PlanFile)); err == nil {
			consider(n)
		}
	} else if c.Env.Getenv("PLAN_ID") != "" {
		return nil, err
	}
	if latest != nil {
		return latest, nil
	}
	c.ReadAll()
	root := discovery.ProjectRoot(c.Env, dir)
	for _, n := range c.graph.Plans() {
		if n.HasSteps && n.Root == root {
			consider(n)
		}
	}
	return latest, nil
}
