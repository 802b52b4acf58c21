package discovery

import (
	"cmp"
	"path/filepath"
	"slices"

	"planls/analysis"
	"planls/analysis/plan"
	"planls/corpus/config"
	"planls/corpus/disk"
	"planls/corpus/git"
)

// A project is a folder whose plan folders are in scope.
type project struct {
	root string
	dir  string // where its plan folders are looked for: the root, or a package below it
	by   string // the folder that was added; "" for one of [Scope.WithOthers]
}

// WithProject adds the project that a folder lies in, with the plan folders of any package on the way down to it.
func (s *Scope) WithProject(dir string) *Scope {
	if s.InAgentFolder(disk.RealPath(dir)) {
		return s
	}
	root := ProjectRoot(s.env, dir)
	s = s.withProject(project{root, root, dir})
	for at := cmp.Or(analysis.Naming.Holder(dir), dir); at != root && disk.Within(root, at); at = filepath.Dir(at) {
		s = s.withProject(project{root, at, dir})
	}
	return s
}

func (s *Scope) withProject(p project) *Scope {
	if slices.Contains(s.projects, p) {
		return s
	}
	s = s.derive(append(slices.Clip(s.projects), p), s.joined)
	if filepath.Base(p.dir) == "plans" {
		return s.with(s.plansFolder(p.dir, p.root))
	}
	return s
}

// WithoutProject undoes [Scope.WithProject]. The folders that joined as part of the project go
// with it, unless another of its packages is left.
func (s *Scope) WithoutProject(dir string) *Scope {
	projects := slices.DeleteFunc(slices.Clone(s.projects), func(p project) bool { return p.by == dir })
	return s.derive(projects, slices.DeleteFunc(slices.Clone(s.joined), func(f Folder) bool {
		return f.Root != "" && !slices.ContainsFunc(projects, func(p project) bool { return p.root == f.Root })
	}))
}

// packages lists each folder whose plan folders are looked for, once.
func (s *Scope) packages() (all []project) {
	for _, p := range s.projects {
		if !slices.ContainsFunc(all, func(other project) bool { return other.dir == p.dir }) {
			all = append(all, p)
		}
	}
	return all
}

// Roots lists the projects' folders, in the order they were added.
func (s *Scope) Roots() (roots []string) {
	for _, p := range s.projects {
		if !slices.Contains(roots, p.root) {
			roots = append(roots, p.root)
		}
	}
	return roots
}

// PlaceIn is what the places of a project's plain plans have in common.
func (s *Scope) PlaceIn(root string) plan.Place {
	place := plan.Place{Source: plan.Project, Root: root}
	if name, _ := git.Repository(root); name != filepath.Base(root) {
		place.Repository = name
	}
	return place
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
	return cmp.Or(analysis.Naming.Holder(dir), dir)
}

func isRoot(dir string) bool {
	return disk.Exists(filepath.Join(dir, ".git")) || disk.Exists(filepath.Join(dir, config.ProjectFile))
}

// RootFor is the project that a folder belongs to: the innermost known one, unless a repository
// of its own lies between.
func (s *Scope) RootFor(dir string) string {
	own := ProjectRoot(s.env, dir)
	known := innermost(slices.DeleteFunc(s.Roots(), func(root string) bool { return root == s.env.Home }), dir)
	// A folder of unrelated projects may be the workspace or the working directory.
	if known == "" || len(own) > len(known) && (isRoot(own) || own != dir && !isRoot(known)) {
		return own
	}
	return known
}

// WithOthers adds the user's other projects: those that their configuration lists, and those around
// some folders, such as where agents were started. A folder that holds the home folder is no project.
func (s *Scope) WithOthers(dirs []string) *Scope {
	for _, pattern := range s.user().Projects {
		if !filepath.IsAbs(pattern) && pattern != "" && pattern[0] != '~' {
			pattern = filepath.Join(s.env.Home, pattern)
		}
		matched, _ := filepath.Glob(s.env.Expand(pattern)) // a malformed pattern may still be a folder's name
		dirs = slices.Concat(dirs, matched, []string{s.env.Expand(pattern)})
	}
	known := map[string]bool{}
	for _, root := range s.Roots() {
		known[disk.RealPath(root)] = true
	}
	projects := slices.Clip(s.projects)
	for _, dir := range dirs {
		if !disk.IsFolder(dir) || s.InAgentFolder(disk.RealPath(dir)) {
			continue
		}
		root := ProjectRoot(s.env, dir)
		if resolved := disk.RealPath(root); !known[resolved] && !disk.Within(resolved, disk.RealPath(s.env.Home)) {
			known[resolved], projects = true, append(projects, project{root: root, dir: root})
		}
	}
	if len(projects) == len(s.projects) {
		return s
	}
	return s.derive(projects, s.joined)
}

// Others is the set of the roots that only [Scope.WithOthers] added.
func (s *Scope) Others() map[string]bool {
	others := map[string]bool{}
	for _, p := range s.projects {
		if only, seen := others[p.root]; only || !seen {
			others[p.root] = p.by == ""
		}
	}
	return others
}
