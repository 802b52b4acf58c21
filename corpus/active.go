package corpus

import (
	"cmp"
	"errors"
	"fmt"

	"planls/analysis"
	"planls/analysis/lineage"
	"planls/analysis/phased"
	"planls/analysis/plan"
	"planls/corpus/discovery"
)

// PlanningRoot is the folder whose planning-with-files plans are in play for a working directory:
// the one in PWF_PLAN_ROOT, else the directory itself if it has plans, else its project.
func (c *Workspace) PlanningRoot(dir string) (string, error) {
	c.AddProject(c.env.Expand(cmp.Or(c.env.Getenv("PWF_PLAN_ROOT"), dir))) // so that its links are guarded
	if c.env.Getenv("PWF_PLAN_ROOT") == "" && !phased.HasPlans(dir, c.files()) {
		return discovery.ProjectRoot(c.env, dir), nil
	}
	return phased.Root(dir, c.files(), c.env.Getenv)
}

// ActiveFolder finds the plan in play in a working directory's [Workspace.PlanningRoot]. An id, if
// given, may be short and has no fallback. A plan that a symbolic link takes out of its root is
// not there. No plan is read and no folder surveyed.
func (c *Workspace) ActiveFolder(dir, id string) (phased.Folder, error) {
	root, err := c.PlanningRoot(dir)
	if err != nil {
		return "", err
	}
	files := c.Confined(root)
	if id != "" {
		return phased.Lookup(root, id, files)
	}
	return phased.Active(root, files, c.env.Getenv)
}

// Task reads the plan in a folder afresh, whether or not it was discovered.
func (c *Workspace) Task(folder phased.Folder) (*analysis.Open, *phased.Task, error) {
	c.AddProject(folder.Root())
	path := folder.File(phased.PlanFile)
	if p := c.Take(plan.Place{Path: path, Source: plan.Project, Root: c.scope.RootFor(folder.Root())}); p != nil {
		if t, ok := p.Parsed.Reading.(*phased.Task); ok {
			return p, t, nil
		} else if p.Unreadable != "" {
			return nil, nil, fmt.Errorf("could not read %s: %s", path, p.Unreadable)
		}
	}
	return nil, nil, errors.New(path + " is not a planning-with-files plan")
}

// PlanAtHand is the later changed of a working directory's progress log and its active plan, or
// else its project's latest plan with steps. It is nil if there is none.
func (c *Workspace) PlanAtHand(dir string) (*lineage.Node, error) {
	latest := c.NearestLog(dir)
	consider := func(n *lineage.Node) {
		if latest == nil || n.ModTime.After(latest.ModTime) {
			latest = n
		}
	}
	if folder, err := c.ActiveFolder(dir, ""); err == nil {
		c.Mention(folder.File(phased.PlanFile))
		if n, err := c.Snapshot().Lookup(folder.File(phased.PlanFile)); err == nil {
			consider(n)
		}
	} else if c.env.Getenv("PLAN_ID") != "" {
		return nil, err
	}
	if latest != nil {
		return latest, nil
	}
	c.ReadAll()
	root := discovery.ProjectRoot(c.env, dir)
	for _, n := range c.Snapshot().graph.Plans() {
		if n.HasSteps && n.Root == root {
			consider(n)
		}
	}
	return latest, nil
}
