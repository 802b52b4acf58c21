package discovery

import (
	"cmp"
	"path/filepath"
	"slices"

	"planls/analysis/plan"
	"planls/corpus/config"
	"planls/corpus/disk"
)

// A project is a folder whose plan folders are in scope.
type project struct {
	root string
	dir  string // where its plan folders are looked for: the root, or a package below it
}

// WithProject makes a folder a project.
func (s *Scope) WithProject(root string) *Scope { return s.withProject(root, root) }

// WithProjectAround adds a folder's project, with the plan folders of any package on the way down to it.
func (s *Scope) WithProjectAround(dir string) *Scope {
	root := ProjectRoot(s.env, dir)
	s = s.WithProject(root)
	for dir = cmp.Or(plan.Holder(dir), dir); dir != root && disk.Within(root, dir); dir = filepath.Dir(dir) {
		s = s.withProject(root, dir)
	}
	return s
}

func (s *Scope) withProject(root, dir string) *Scope {
	if slices.ContainsFunc(s.projects, func(p project) bool { return p.dir == dir }) || s.InAgentFolder(disk.RealPath(dir)) {
		return s
	}
	s = s.Reloaded()
	s.projects = append(s.projects, project{root, dir})
	if filepath.Base(dir) == "plans" {
		return s.with(plansFolder(dir, root))
	}
	return s
}

// WithoutProject drops a project, and the folders that joined as part of it.
func (s *Scope) WithoutProject(root string) *Scope {
	s = s.Reloaded()
	s.projects = slices.DeleteFunc(s.projects, func(p project) bool { return p.root == root })
	s.joined = slices.DeleteFunc(s.joined, func(f Folder) bool { return f.Root == root })
	return s
}

// Roots lists the projects' folders, in the order they were added.
func (s *Scope) Roots() []string {
	var roots []string
	for _, p := range s.projects {
		if !slices.Contains(roots, p.root) {
			roots = append(roots, p.root)
		}
	}
	return roots
}

// ProjectRoot is the nearest folder, at or above one, that is a git root or has our configuration.
// Failing that it is the folder that holds the plans folder, if dir lies in one, or else dir. A
// home folder kept in git is not the project of everything in it.
func ProjectRoot(e config.Env, dir string) string {
	for at := dir; at != e.Home && at != filepath.Dir(at); at = filepath.Dir(at) {
		if isRoot(at) {
			return at
		}
	}
	return cmp.Or(plan.Holder(dir), dir)
}

func isRoot(dir string) bool {
	return disk.Exists(filepath.Join(dir, ".git")) || disk.Exists(filepath.Join(dir, config.ProjectFile))
}

// RootFor is the project that a folder belongs to: the innermost known one, unless a repository
// of its own lies between.
func (s *Scope) RootFor(dir string) string {
	own, innermost := ProjectRoot(s.env, dir), ""
	for _, p := range s.projects {
		if disk.Within(p.root, dir) && len(p.root) > len(innermost) && p.root != s.env.Home {
			innermost = p.root
		}
	}
	// A folder of unrelated projects may be the workspace or the working directory.
	if innermost == "" || len(own) > len(innermost) && (isRoot(own) || own != dir && !isRoot(innermost)) {
		return own
	}
	return innermost
}
