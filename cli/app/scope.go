package app

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/lineage"
	"planls/corpus"
)

// Within lists the plans with a file at or below the named paths, or all if none is named.
func (a *App) Within(c *corpus.Snapshot, paths ...string) []*lineage.Node {
	files := c.Graph().Plans()
	if len(paths) == 0 {
		return files
	}
	named := map[string]bool{}
	for _, path := range paths {
		path = a.Env.Expand(path)
		asFolder := filepath.Dir(c.Canonical(filepath.Join(path, "file"))) // as the files in it spell it
		named[path], named[c.Canonical(path)], named[asFolder] = true, true, true
	}
	return slices.DeleteFunc(files, func(n *lineage.Node) bool {
		at := n.Path
		for !named[at] && at != filepath.Dir(at) {
			at = filepath.Dir(at)
		}
		return !named[at] && !slices.ContainsFunc(n.Parts, func(part string) bool { return named[part] })
	})
}

// PlansIn is [app.within] for the plans that can be read. It says on standard error which
// cannot, and where it looked if there are none.
func (a *App) PlansIn(c *corpus.Snapshot, paths ...string) []*lineage.Node {
	plans := slices.DeleteFunc(a.Within(c, paths...), func(n *lineage.Node) bool {
		if n.Unreadable != "" {
			a.Warnf("skipping unreadable plan %s: %s", n.Path, n.Unreadable)
		}
		return !IsListed(n)
	})
	if len(plans) == 0 {
		a.WarnNoPlans(c, paths)
	}
	return plans
}

func IsListed(n *lineage.Node) bool { return n.Unreadable == "" }

func (a *App) WarnNoPlans(c *corpus.Snapshot, paths []string) {
	if len(paths) > 0 {
		a.Warnf("no plans found; searched: %s", strings.Join(paths, ", "))
		return
	}
	var searched []string
	for _, folder := range c.Scope().Folders() {
		if dir := a.Env.Abbreviate(folder.Dir); folder.Root == "" && !folder.Candidate && !slices.Contains(searched, dir) {
			searched = append(searched, dir)
		}
	}
	for _, root := range c.Scope().Roots() {
		searched = append(searched, "the plan folders of "+a.Env.Abbreviate(root))
	}
	a.Warnf("no plans found; searched: %s; set AGENT_PLANS_DIR, CURSOR_PLANS_DIR, or ANTIGRAVITY_BRAIN_DIR to search elsewhere",
		strings.Join(searched, ", "))
}
