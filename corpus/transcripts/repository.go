package transcripts

import (
	"cmp"
	"path/filepath"
	"strings"
	"sync"

	"planls/corpus/disk"
	"planls/corpus/git"
)

// repositories finds the git repository that a directory belongs to, so that its subdirectories
// and worktrees make one project. It asks the disk on demand, and once per directory.
type repositories struct {
	home  home
	found sync.Map // from a portable path to the project rooted there, which may be zero
}

// project is the repository that holds dir, or else dir itself.
func (r *repositories) project(dir string) project {
	// Claude Code's worktrees are short-lived, but their path still tells whose they were.
	owner, _, _ := strings.Cut(dir, "/.claude/worktrees/")
	p := cmp.Or(r.enclosing(owner), project{name: owner[strings.LastIndexByte(owner, '/')+1:], dir: owner})
	p.linked = r.enclosing(dir).linked
	return p
}

// enclosing is the nearest repository at or above a path. One at home is for dotfiles, and
// does not count.
func (r *repositories) enclosing(path string) project {
	for dir := range ancestors(path) {
		if r.home.is(dir) {
			break
		}
		found, known := r.found.Load(dir)
		if !known {
			found, _ = r.found.LoadOrStore(dir, repositoryAt(dir))
		}
		if found != (project{}) {
			return found.(project)
		}
	}
	return project{}
}

// repositoryAt is the repository of which dir is the top or a worktree.
func repositoryAt(dir string) project {
	if !filepath.IsAbs(dir) || !disk.Exists(filepath.Join(dir, ".git")) { // It may be another system's path.
		return project{}
	}
	name, checkout := git.Repository(filepath.Clean(dir))
	return project{name, portable(checkout), checkout != filepath.Clean(dir)}
}
