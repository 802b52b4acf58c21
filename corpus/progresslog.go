package corpus

import (
	"planls/analysis/plan"
	"planls/analysis/progresslog"
)

// ActiveLog reads the progress log in play for a working directory: the session's own if it keeps
// one, and otherwise the project's, unless a symbolic link takes that out of the project. It is
// nil if there is neither.
func (c *Corpus) ActiveLog(dir, session string) *plan.Plan {
	read := func(files plan.Files, path, root string) *plan.Plan {
		if !files.Exists(path) {
			return nil
		}
		if p := c.read(plan.Place{Path: path, Source: plan.Project, Root: root, Unsure: true}).plan; p != nil && p.Source == progresslog.Source {
			return p
		}
		return nil
	}
	if own := read(c, progresslog.SessionLog(c.Env.Home, session), ""); own != nil {
		return own
	}
	root := c.Env.ProjectRoot(dir)
	return read(c.Confined(root), progresslog.ProjectLog(root), root)
}
