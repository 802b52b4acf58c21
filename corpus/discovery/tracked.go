package discovery

import (
	"context"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"planls/analysis/plan"
	"planls/corpus/cache"
	"planls/corpus/config"
	"planls/corpus/disk"
	"planls/corpus/git"
)

// Git's index says where else a project has plans, so that no folder need be walked to find them.

// readTracked adds the rules that the tracked files bring in, and the projects nested among them.
func (s *Scope) readTracked() *rules {
	fixed := s.fixed()
	r := &rules{projects: maps.Clone(fixed.projects), folders: slices.Clone(fixed.folders), skipped: slices.Clone(fixed.skipped)}
	var folders []trackedFolder
	for _, root := range s.Roots() {
		tracked, err := s.indexes.folders(git.Top(root, s.env.Home))
		if err != nil {
			r.skipped = append(r.skipped, Skip{root, "only its usual folders are searched: " + err.Error()})
		}
		folders = append(folders, tracked...)
	}
	for _, p := range s.packages() { // whose own files count, tracked or not
		for _, entry := range s.guard.List(p.dir) {
			if isNamedPlan("", entry.Name()) {
				folders = append(folders, trackedFolder{p.dir, []string{entry.Name()}})
			}
		}
	}
	roots := s.Roots()
	for _, f := range folders {
		if slices.Contains(f.names, config.ProjectFile) {
			if outer := innermost(roots, f.dir); outer != "" && outer != f.dir && s.isOwn(r, outer, f.dir) {
				roots = append(roots, f.dir)
				s.addProject(r, project{root: f.dir, dir: f.dir})
			}
		}
	}
	known, seen := slices.Clone(r.folders), map[[3]string]bool{}
	for _, tracked := range folders {
		root := innermost(roots, tracked.dir)
		if root == "" {
			continue
		}
		found := impliedRules(r.projects[root].place, tracked.dir, tracked.names, known)
		if len(found) == 0 || !s.isOwn(r, root, tracked.dir) {
			continue
		}
		for _, f := range found {
			if key := [...]string{f.Dir, f.Pattern, f.Why}; !seen[key] {
				seen[key], r.folders = true, append(r.folders, f)
			}
		}
	}
	r.rank()
	return r
}

// isOwn reports whether a tracked folder may hold the project's own plans, and notes why not.
func (s *Scope) isOwn(r *rules, root, dir string) bool {
	rest, _ := disk.Below(root, dir)
	skip := Skip{dir, whyExcluded}
	if part := foreignPart(rest); part != "" {
		skip = Skip{filepath.Join(root, part), "fixtures, templates, vendored code and skills hold no plans"}
	} else if dir == root || !s.excluded(plan.Place{Path: dir, Root: root}, r) {
		return !s.InAgentFolder(dir)
	}
	r.skipped = append(r.skipped, skip)
	return false
}

// innermost is the longest of the roots that a path lies in, or "".
func innermost(roots []string, path string) (found string) {
	for _, root := range roots {
		if len(root) > len(found) && disk.Within(root, path) {
			found = root
		}
	}
	return found
}

// indexes remembers what git said of each repository's index, until that changes. All the scopes
// that come from one [New] share it.
type indexes struct {
	mu    sync.Mutex // guards the map, and is held while git is asked
	byTop map[string]index
}

type index struct {
	stamp   cache.Stamp     // git writes each index as a new file
	folders []trackedFolder // sorted
}

// A trackedFolder has tracked Markdown or configuration files directly in it.
type trackedFolder struct {
	dir   string
	names []string
}

func indexFile(top string) string { return filepath.Join(git.Dir(top), "index") }

func (s *Scope) indexFiles() (files []string) {
	for _, root := range s.Roots() {
		if top := git.Top(root, s.env.Home); top != "" {
			files = append(files, indexFile(top))
		}
	}
	return files
}

// folders reads the index of the repository at top, which may be "". The result must not be changed.
func (x *indexes) folders(top string) ([]trackedFolder, error) {
	info, err := os.Stat(indexFile(top))
	if top == "" || err != nil || !info.Mode().IsRegular() { // git would wait on a FIFO
		return nil, nil
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if stamp := cache.StampOf(info); x.byTop[top].stamp != stamp {
		folders, err := listTracked(top)
		if err != nil {
			return nil, err
		}
		x.byTop[top] = index{stamp, folders}
	}
	return x.byTop[top].folders, nil
}

func listTracked(top string) (folders []trackedFolder, err error) {
	ctx, cancel := context.WithTimeout(context.Background(), 10*time.Second)
	defer cancel()
	output, err := git.Output(ctx, top, "ls-files", "-z", "--", "*.md", "*.MD", "*"+config.ProjectFile)
	names := map[string][]string{}
	for file := range strings.FieldsFuncSeq(string(output), func(r rune) bool { return r == 0 }) {
		dir, name := path.Split(file)
		names[dir] = append(names[dir], name)
	}
	for _, dir := range slices.Sorted(maps.Keys(names)) {
		if filepath.IsLocal(dir + ".") { // an unpacked archive can bring an index that names ../
			folders = append(folders, trackedFolder{filepath.Join(top, dir), names[dir]})
		}
	}
	return folders, err
}
