package corpus

import (
	"path/filepath"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/progresslog"
	"planls/corpus/discovery"
)

// activeLog reads the progress log in play for a working directory: the session's own if it keeps
// one, and otherwise the project's, unless a symbolic link takes that out of the project. It is
// nil if there is neither.
func (c *Corpus) activeLog(dir, session string) *plan.Plan {
	readLog := func(files plan.Files, path, root string) *plan.Plan {
		if !files.Exists(path) {
			return nil
		}
		if p := c.read(plan.Place{Path: path, Source: plan.Project, Root: root, Candidate: true}).plan; p != nil && p.Source == progresslog.Source {
			return p
		}
		return nil
	}
	if own := readLog(c, progresslog.SessionLog(c.Env.Home, session), ""); own != nil {
		return own
	}
	root := discovery.ProjectRoot(c.Env, dir)
	return readLog(c.Confined(root), progresslog.ProjectLog(root), root)
}

// NearestLog finds the progress log in a folder or above it, within its project, or nil.
func (c *Corpus) NearestLog(dir string) *lineage.Node {
	for root := discovery.ProjectRoot(c.Env, dir); ; dir = filepath.Dir(dir) {
		path := c.Canonical(progresslog.ProjectLog(dir))
		if c.Exists(path) && c.graph.At(path) == nil {
			c.Adopt(path)
		}
		if n := c.graph.At(path); n != nil && n.Source == progresslog.Source {
			return n
		}
		if dir == root || dir == filepath.Dir(dir) {
			return nil
		}
	}
}
