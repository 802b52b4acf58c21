package git

import (
	"path/filepath"
	"strings"

	"planls/corpus/disk"
)

// These find a repository's parts on disk, without running git.

// Top is the top folder of the checkout that a folder lies in, or "". A home folder kept in git
// is not the repository of everything in it.
func Top(dir, home string) string {
	for ; dir != home && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if disk.Exists(filepath.Join(dir, ".git")) {
			return dir
		}
	}
	return ""
}

// Dir is git's own folder for the checkout at top. That of a worktree or submodule lies elsewhere.
func Dir(top string) string {
	const longest = 4096
	marker := filepath.Join(top, ".git")
	text, _, _ := disk.ReadFile(marker, longest)
	dir, linked := strings.CutPrefix(string(text), "gitdir:")
	switch dir = filepath.Clean(strings.TrimSpace(dir)); {
	case !linked:
		return marker
	case filepath.IsAbs(dir):
		return dir
	}
	return filepath.Join(top, dir)
}

// Repository follows a linked worktree to its repository's name and main checkout. A bare
// repository only lends its name, and any other checkout, such as a submodule, stands for itself.
func Repository(top string) (name, checkout string) {
	worktrees := filepath.Dir(Dir(top))
	switch holder, common := filepath.Dir(filepath.Dir(worktrees)), filepath.Base(filepath.Dir(worktrees)); {
	case worktrees == top || filepath.Base(worktrees) != "worktrees":
		return filepath.Base(top), top
	case common == ".git":
		return filepath.Base(holder), holder
	case strings.HasPrefix(common, "."): // shop/.bare
		return filepath.Base(holder), top
	default:
		return strings.TrimSuffix(common, ".git"), top
	}
}
