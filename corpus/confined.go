package corpus

import (
	"fmt"
	"path/filepath"

	"planls/analysis/plan"
	"planls/codeactions"
	"planls/corpus/disk"
)

// Confined is a view of the files in which whatever really lies outside a root is missing.
// A cloned repository can hold a symbolic link to any of the user's secrets.
func (c *Corpus) Confined(root string) plan.Files { return confined{c, disk.RealPath(root)} }

type confined struct {
	plan.Files
	root string
}

func (f confined) Exists(path string) bool {
	return f.Files.Exists(path) && disk.Within(f.root, disk.RealPath(path))
}

func (f confined) Text(path string) (string, bool) {
	if !f.Exists(path) {
		return "", false
	}
	return f.Files.Text(path)
}

func (f confined) Bytes(path string) ([]byte, bool) {
	if !f.Exists(path) {
		return nil, false
	}
	return f.Files.Bytes(path)
}

// Confine implements [codeactions.Workspace]. Git's own folder is no part of a project, and the
// home folder is no project: its links are the user's own.
func (c *Corpus) Confine(root string, file *codeactions.FileChange) error {
	if root == "" || root == c.Env.Home || !disk.Within(root, file.Path) {
		return nil
	}
	target := destination(file.Path)
	if file.Removed { // only the link itself would go
		target = filepath.Join(destination(filepath.Dir(file.Path)), filepath.Base(file.Path))
	}
	if root = disk.RealPath(root); !disk.Within(root, target) || disk.Within(filepath.Join(root, ".git"), target) {
		return fmt.Errorf("will not write %s: a symbolic link takes it out of the project, to %s", file.Path, target)
	}
	return nil
}

// destination is where a write to a path would land, even if the end of the path is yet to be made.
func destination(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	} else if path == filepath.Dir(path) {
		return path
	}
	return filepath.Join(destination(filepath.Dir(path)), filepath.Base(path))
}
