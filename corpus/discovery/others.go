package discovery

import (
	"os"
	"path/filepath"
	"slices"

	"planls/corpus/disk"
)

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
		if info, err := os.Stat(dir); err != nil || !info.IsDir() || s.InAgentFolder(disk.RealPath(dir)) {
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
