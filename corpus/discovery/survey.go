package discovery

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"planls/corpus/confine"
	"planls/corpus/disk"
)

// A survey is a listing in the making.
type survey struct {
	*Listing
	guard *confine.Guard
	enter func(dir string, listed bool)
}

// walk finds a rule's files below dir, for what remains of its pattern.
func (s *survey) walk(f Folder, dir string, patterns []string, depth int) {
	pattern, last := patterns[0], len(patterns) == 1
	if s.guard.Check(dir) != nil {
		return
	}
	s.enter(dir, isGlob(pattern))
	switch {
	case !disk.IsFolder(dir):
	case last && !s.firstSpelling(dir):
	case !isGlob(pattern) && !last:
		s.walk(f, filepath.Join(dir, pattern), patterns[1:], depth)
	case !isGlob(pattern):
		if path := filepath.Join(dir, pattern); disk.Exists(path) && s.guard.Check(path) == nil {
			s.add(f, path)
		}
	default:
		entries, err := os.ReadDir(dir)
		if err != nil {
			s.skip(dir, disk.Cause(err).Error())
		}
		s.Places = slices.Grow(s.Places, len(entries))
		for _, entry := range entries {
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
		if entry.Type() != fs.ModeSymlink {
			s.add(f, path)
		} else if s.guard.Check(path) == nil {
			s.add(f, path)
			s.Links[path] = disk.RealPath(path)
			s.enter(filepath.Dir(s.Links[path]), false)
		}
	case last && mayBeFolder && depth > 0 && !isSkipped(entry.Name()):
		s.walk(f, path, patterns, depth-1)
	}
}

func (s *survey) add(f Folder, path string) {
	s.Places = append(s.Places, f.place(path))
}

func (s *survey) skip(path, why string) { s.Skipped = append(s.Skipped, Skip{path, why}) }

// firstSpelling keeps a folder that symbolic links lead to twice, or in a loop, from being
// listed under a second name.
func (s *survey) firstSpelling(dir string) bool {
	target := disk.RealPath(dir)
	if _, seen := s.spelling[target]; !seen {
		s.spelling[target] = dir
	}
	return s.spelling[target] == dir
}
