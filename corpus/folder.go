package corpus

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/plan"
	"planls/corpus/disk"
)

const anyMarkdown = "*.md"

// A Folder is one rule for where plans are found.
type Folder struct {
	Dir     string
	Pattern string // a slash-separated glob below Dir, whose last part names the files
	Depth   int    // how many further levels of subfolders hold such files
	Why     string

	plan.Place                        // what the files' places have in common
	takes      func(path string) bool // a further test, if any
}

// String shows the rule as a glob.
func (f Folder) String() string {
	folders, files := filepath.Split(filepath.FromSlash(f.Pattern))
	if f.Depth > 0 {
		folders = filepath.Join(folders, "**")
	}
	return filepath.Join(f.Dir, folders, files)
}

// doubt ranks the rules whose files may not be plans after the others.
func (f Folder) doubt() int {
	if f.Candidate {
		return 1
	}
	return 0
}

func (f Folder) place(path string) plan.Place {
	place := f.Place
	place.Path = path
	return place
}

func (f Folder) takesFile(pattern, path string) bool {
	name := filepath.Base(path)
	if pattern == anyMarkdown {
		return plan.IsMarkdown(name) && name[0] != '.' && !plan.IsIndexFile(name) && (f.takes == nil || f.takes(path))
	}
	return matches(pattern, name) && (f.takes == nil || f.takes(path))
}

func matches(pattern, name string) bool {
	matched, _ := filepath.Match(pattern, name)
	return matched && (name[0] != '.' || pattern[0] == '.')
}

func isGlob(pattern string) bool { return strings.ContainsAny(pattern, "*?[") }

func isSkipped(subfolder string) bool { return subfolder[0] == '.' || subfolder == "node_modules" }

// Holds reports whether the rule takes the file at a path.
func (f Folder) Holds(path string) bool {
	rest, ok := disk.Below(f.Dir, path)
	if !ok || rest == "" {
		return false
	}
	names, patterns := strings.Split(rest, string(filepath.Separator)), strings.Split(f.Pattern, "/")
	last := len(patterns) - 1
	if len(names) < len(patterns) || len(names) > len(patterns)+f.Depth || slices.ContainsFunc(names[last:len(names)-1], isSkipped) {
		return false
	}
	return slices.EqualFunc(patterns[:last], names[:last], matches) && f.takesFile(patterns[last], path)
}

// A survey is one listing of all the folders.
type survey struct {
	places   map[string]plan.Place
	spelling map[string]string // each real folder, and the path by which it was first reached
	links    map[string]string // each plan that is a symbolic link, and its target
	enter    func(dir string, listed bool)
}

// surveyOf lists the folders, and tells enter of each before it looks into it.
func surveyOf(folders []Folder, enter func(dir string, listed bool)) *survey {
	s := &survey{places: map[string]plan.Place{}, spelling: map[string]string{}, links: map[string]string{}, enter: enter}
	for _, f := range folders {
		s.walk(f, f.Dir, strings.Split(f.Pattern, "/"), f.Depth)
	}
	return s
}

// walk finds a rule's files below dir, for what remains of its pattern.
func (s *survey) walk(f Folder, dir string, patterns []string, depth int) {
	pattern, last := patterns[0], len(patterns) == 1
	s.enter(dir, isGlob(pattern))
	switch {
	case !disk.IsFolder(dir):
	case last && !s.firstSpelling(dir):
	case !isGlob(pattern) && !last:
		s.walk(f, filepath.Join(dir, pattern), patterns[1:], depth)
	case !isGlob(pattern):
		if path := filepath.Join(dir, pattern); disk.Exists(path) {
			s.add(f, path)
		}
	default:
		for _, entry := range disk.List(dir) {
			s.visit(f, dir+string(filepath.Separator)+entry.Name(), entry, patterns, depth)
		}
	}
}

func (s *survey) visit(f Folder, path string, entry fs.DirEntry, patterns []string, depth int) {
	mayBeFolder := entry.IsDir() || entry.Type() == fs.ModeSymlink
	switch last := len(patterns) == 1; {
	case !last && mayBeFolder && matches(patterns[0], entry.Name()):
		s.walk(f, path, patterns[1:], depth)
	case last && f.takesFile(patterns[0], path) && (depth == 0 || !entry.IsDir()):
		s.add(f, path)
		if entry.Type() == fs.ModeSymlink {
			s.links[path] = disk.RealPath(path)
			s.enter(filepath.Dir(s.links[path]), false)
		}
	case last && mayBeFolder && depth > 0 && !isSkipped(entry.Name()):
		s.walk(f, path, patterns, depth-1)
	}
}

func (s *survey) add(f Folder, path string) {
	if _, taken := s.places[path]; !taken {
		s.places[path] = f.place(path)
	}
}

// firstSpelling keeps a folder that symbolic links lead to twice, or in a loop, from being
// listed under a second name.
func (s *survey) firstSpelling(dir string) bool {
	target := disk.RealPath(dir)
	if _, seen := s.spelling[target]; !seen {
		s.spelling[target] = dir
	}
	return s.spelling[target] == dir
}
