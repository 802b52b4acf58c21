package transcripts

import (
	"cmp"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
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
	dir, _, _ = strings.Cut(dir, "/.claude/worktrees/")
	return cmp.Or(r.enclosing(dir), project{dir[strings.LastIndexByte(dir, '/')+1:], dir})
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
	if !filepath.IsAbs(dir) {
		return project{} // It is another system's path.
	}
	marker := filepath.Join(dir, ".git")
	info, err := os.Stat(marker)
	if err != nil {
		return project{}
	}
	if info.Mode().IsRegular() && info.Size() <= maxPath {
		if text, err := os.ReadFile(marker); err == nil {
			return mainWorktree(dir, string(text))
		}
	}
	return project{path.Base(dir), dir}
}

// mainWorktree follows the text of a .git file from a linked worktree to its repository. Any other
// checkout, such as a submodule, stands for itself. A bare repository only lends its name.
func mainWorktree(dir, gitFile string) project {
	gitDir := portable(strings.TrimSpace(strings.TrimPrefix(gitFile, "gitdir:")))
	if !isAbsolute(gitDir) {
		gitDir = path.Join(dir, gitDir)
	}
	common, linked := strings.CutSuffix(path.Dir(gitDir), "/worktrees")
	switch {
	case !linked:
		return project{path.Base(dir), dir}
	case path.Base(common) == ".git":
		return project{path.Base(path.Dir(common)), path.Dir(common)}
	case strings.HasPrefix(path.Base(common), "."): // shop/.bare
		return project{path.Base(path.Dir(common)), dir}
	default:
		return project{strings.TrimSuffix(path.Base(common), ".git"), dir}
	}
}
