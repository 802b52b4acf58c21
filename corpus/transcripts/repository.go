package transcripts

import (
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
)

// repositories names the git repository that a directory belongs to, so that its subdirectories
// and worktrees make one project. It asks the disk on demand, and once per directory.
type repositories struct {
	home  home
	names sync.Map // from a portable path to the name of the repository rooted there, or ""
}

// project names the repository that holds dir, or else dir itself.
func (r *repositories) project(dir string) string {
	// Claude Code's worktrees are short-lived, but their path still tells whose they were.
	dir, _, _ = strings.Cut(dir, "/.claude/worktrees/")
	if name := r.enclosing(dir); name != "" {
		return name
	}
	return dir[strings.LastIndexByte(dir, '/')+1:]
}

// enclosing names the nearest repository at or above a path. One at home is for dotfiles, and
// does not count.
func (r *repositories) enclosing(path string) string {
	for dir := range ancestors(path) {
		if r.home.is(dir) {
			break
		}
		name, known := r.names.Load(dir)
		if !known {
			name, _ = r.names.LoadOrStore(dir, repositoryAt(dir))
		}
		if name != "" {
			return name.(string)
		}
	}
	return ""
}

// repositoryAt names the repository of which dir is the top or a worktree.
func repositoryAt(dir string) string {
	if !filepath.IsAbs(dir) {
		return "" // It is another system's path.
	}
	marker := filepath.Join(dir, ".git")
	info, err := os.Stat(marker)
	if err != nil {
		return ""
	}
	if info.Mode().IsRegular() && info.Size() <= maxPath {
		if text, err := os.ReadFile(marker); err == nil {
			dir = mainWorktree(dir, string(text))
		}
	}
	return path.Base(dir)
}

// mainWorktree follows the text of a .git file from a linked worktree to its repository. Any other
// checkout, such as a submodule, stands for itself.
func mainWorktree(dir, gitFile string) string {
	gitDir := portable(strings.TrimSpace(strings.TrimPrefix(gitFile, "gitdir:")))
	if !isAbsolute(gitDir) {
		gitDir = path.Join(dir, gitDir)
	}
	common, linked := strings.CutSuffix(path.Dir(gitDir), "/worktrees")
	switch {
	case !linked:
		return dir
	case strings.HasPrefix(path.Base(common), "."): // shop/.git or shop/.bare
		return path.Dir(common)
	default:
		return strings.TrimSuffix(common, ".git")
	}
}
