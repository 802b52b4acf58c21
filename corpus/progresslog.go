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
func (c *Workspace) activeLog(dir, session string) *plan.Parsed {
	readLog := func(files plan.Files, path, root string) *plan.Parsed {
		if !files.Exists(path) {
			return nil
		}
		place := plan.Place{Path: path, Source: plan.Project, Root: root, Candidate: true}
		if p := (reader{look: c.files().guarding(root).from}).read(place).parsed; p != nil && p.Source == progresslog.Source {
			return p.Parsed
		}
		return nil
	}
	if own := readLog(c.files(), progresslog.SessionLog(c.env.Home, session), ""); own != nil {
		return own
	}
	root := discovery.ProjectRoot(c.env, dir)
	return readLog(c.Confined(root), progresslog.ProjectLog(root), root)
}

// NearestLog finds the progress log in a folder or above it, within its project, or nil.
func (c *Workspace) NearestLog(dir string) *lineage.Node {
	for root := discovery.ProjectRoot(c.env, dir); ; dir = filepath.Dir(dir) {
		path := progresslog.ProjectLog(dir)
		if c.files().Exists(path) {
			path, _ = c.Find(path)
		}
		if n := c.Snapshot().graph.At(path); n != nil && n.Source == progresslog.Source {
			return n
		}
		if dir == root || dir == filepath.Dir(dir) {
			return nil
		}
	}
}
