package discovery

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"planls/corpus/confine"
	"planls/corpus/disk"
)

// A survey is a listing in the making.
type survey struct {
	*Listing
	guard *confine.Guard
	enter func(dir string, listed bool)

	// Several rules go through the same folders, of which there may be thousands.
	entries map[string][]fs.DirEntry
	real    map[string]string // for each folder that passed the guard, where it really is
}

// admit reports whether a path is a folder that may be looked into.
func (s *survey) admit(dir string, listed bool) bool {
	_, known := s.real[dir]
	if !known && s.guard.Check(dir) != nil {
		return false
	}
	if s.enter(dir, listed); !known && disk.IsFolder(dir) {
		s.real[dir], known = disk.RealPath(dir), true
	}
	return known
}

// list reads a folder once. A subfolder that is no link needs no further look.
func (s *survey) list(dir string) []fs.DirEntry {
	entries, listed := s.entries[dir]
	if listed {
		return entries
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		s.skip(dir, disk.Cause(err).Error())
	}
	for _, entry := range entries {
		if name := string(filepath.Separator) + entry.Name(); entry.IsDir() {
			s.real[dir+name] = filepath.Clean(s.real[dir] + name)
		}
	}
	s.entries[dir] = entries
	return entries
}

// walk finds a rule's files below dir, for what remains of its pattern.
func (s *survey) walk(f Folder, dir string, patterns []string, depth int) {
	pattern, last := patterns[0], len(patterns) == 1
	switch {
	case !s.admit(dir, isGlob(pattern)):
	case last && !s.firstSpelling(dir):
	case !isGlob(pattern) && !last:
		s.walk(f, filepath.Join(dir, pattern), patterns[1:], depth)
	case !isGlob(pattern):
		if path := filepath.Join(dir, pattern); s.isListedFile(dir, pattern) || disk.Exists(path) && s.guard.Check(path) == nil {
			s.add(f, path)
		}
	default:
		entries := s.list(dir)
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

func (s *survey) isListedFile(dir, name string) bool {
	i, found := slices.BinarySearchFunc(s.entries[dir], name, func(entry fs.DirEntry, name string) int { return strings.Compare(entry.Name(), name) })
	return found && s.entries[dir][i].Type().IsRegular()
}

func (s *survey) add(f Folder, path string) {
	s.Places = append(s.Places, f.place(path))
}

func (s *survey) skip(path, why string) { s.Skipped = append(s.Skipped, Skip{path, why}) }

// firstSpelling keeps a folder that symbolic links lead to twice, or in a loop, from being
// listed under a second name.
func (s *survey) firstSpelling(dir string) bool {
	target := s.real[dir]
	if _, seen := s.spelling[target]; !seen {
		s.spelling[target] = dir
	}
	return s.spelling[target] == dir
}
