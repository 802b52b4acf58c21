package discovery

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/plan"
	"planls/corpus/confine"
	"planls/corpus/disk"
)

// A Listing is every file that a scope's rules took at one moment. It must not be changed.
type Listing struct {
	Places  []plan.Place      // sorted by path
	Skipped []Skip            // sorted by path
	Links   map[string]string // each plan that is a symbolic link, and its target

	spelling map[string]string // each real folder, and the path by which it was first reached
}

// A Skip is a file or folder that the rules would take, and why it is left out.
type Skip struct{ Path, Why string }

// List looks into every folder. Unless it is nil, watch is told of each folder first, so that no
// change is missed. The folder may not exist yet; listed says that new subfolders of it matter too.
func (s *Scope) List(watch func(dir string, listed bool)) *Listing {
	if watch == nil {
		watch = func(string, bool) {}
	}
	for _, path := range s.indexFiles() { // before git is asked
		watch(filepath.Dir(path), false)
	}
	for _, path := range s.SettingsFiles() {
		watch(filepath.Dir(path), false)
	}
	l := &Listing{Skipped: slices.Clone(s.all().skipped), Links: map[string]string{}, spelling: map[string]string{}}
	walker := lister{l, s.guard, watch, map[string][]fs.DirEntry{}, map[string]string{}}
	for _, f := range s.all().folders {
		walker.walk(f, f.Dir, strings.Split(f.Pattern, "/"), f.Depth)
	}
	// The sort is stable, so a file that two rules took stays with the first.
	slices.SortStableFunc(l.Places, func(a, b plan.Place) int { return strings.Compare(a.Path, b.Path) })
	l.Places = slices.CompactFunc(l.Places, func(a, b plan.Place) bool { return a.Path == b.Path })
	l.Places = slices.DeleteFunc(l.Places, func(place plan.Place) bool {
		excluded := s.excluded(place, s.all())
		if excluded {
			l.Skipped = append(l.Skipped, Skip{place.Path, whyExcluded})
		}
		return excluded
	})
	slices.SortFunc(l.Skipped, func(a, b Skip) int { return strings.Compare(a.Path, b.Path) })
	l.Skipped = slices.Compact(l.Skipped)
	return l
}

// At finds the place of a listed file.
func (l *Listing) At(path string) (plan.Place, bool) {
	i, found := slices.BinarySearchFunc(l.Places, path, func(place plan.Place, path string) int { return strings.Compare(place.Path, path) })
	if !found {
		return plan.Place{}, false
	}
	return l.Places[i], true
}

// Canonical spells an absolute path as the listing does, whatever links it goes through.
func (l *Listing) Canonical(path string) string {
	if _, listed := l.At(path); listed {
		return path
	}
	if dir, ok := l.spelling[disk.RealPath(filepath.Dir(path))]; ok {
		return filepath.Join(dir, filepath.Base(path))
	}
	return path
}

// A lister walks the folders and fills a listing.
type lister struct {
	*Listing
	guard *confine.Guard
	watch func(dir string, listed bool)

	// Several rules go through the same folders, of which there may be thousands.
	entries map[string][]fs.DirEntry
	real    map[string]string // for each folder that passed the guard, where it really is
}

// enter reports whether a path is a folder that may be looked into.
func (l *lister) enter(dir string, listed bool) bool {
	_, known := l.real[dir]
	if !known && l.guard.Check(dir) != nil {
		return false
	}
	if l.watch(dir, listed); !known && disk.IsFolder(dir) {
		l.real[dir], known = disk.RealPath(dir), true
	}
	return known
}

// list reads a folder once. A subfolder that is no link needs no further look.
func (l *lister) list(dir string) []fs.DirEntry {
	entries, listed := l.entries[dir]
	if listed {
		return entries
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		l.Skipped = append(l.Skipped, Skip{dir, disk.Cause(err).Error()})
	}
	for _, entry := range entries {
		if name := string(filepath.Separator) + entry.Name(); entry.IsDir() {
			l.real[dir+name] = filepath.Clean(l.real[dir] + name)
		}
	}
	l.entries[dir] = entries
	return entries
}

// walk finds a rule's files below dir, for what remains of its pattern.
func (l *lister) walk(f Folder, dir string, patterns []string, depth int) {
	pattern, last := patterns[0], len(patterns) == 1
	switch {
	case !l.enter(dir, isGlob(pattern)):
	case last && !l.firstSpelling(dir):
	case !isGlob(pattern) && !last:
		l.walk(f, filepath.Join(dir, pattern), patterns[1:], depth)
	case !isGlob(pattern):
		if path := filepath.Join(dir, pattern); disk.Exists(path) && l.guard.Check(path) == nil {
			l.Places = append(l.Places, f.place(path))
		}
	default:
		entries := l.list(dir)
		l.Places = slices.Grow(l.Places, len(entries))
		for _, entry := range entries {
			l.visit(f, dir+string(filepath.Separator)+entry.Name(), entry, patterns, depth)
		}
	}
}

func (l *lister) visit(f Folder, path string, entry fs.DirEntry, patterns []string, depth int) {
	mayBeFolder := entry.IsDir() || entry.Type() == fs.ModeSymlink
	switch last := len(patterns) == 1; {
	case !last && mayBeFolder && matches(patterns[0], entry.Name()):
		l.walk(f, path, patterns[1:], depth)
	case last && f.takesFile(patterns[0], path) && (depth == 0 || !entry.IsDir()):
		if entry.Type() != fs.ModeSymlink {
			l.Places = append(l.Places, f.place(path))
		} else if l.guard.Check(path) == nil {
			l.Places = append(l.Places, f.place(path))
			l.Links[path] = disk.RealPath(path)
			l.watch(filepath.Dir(l.Links[path]), false)
		}
	case last && mayBeFolder && depth > 0 && !isSkipped(entry.Name()):
		l.walk(f, path, patterns, depth-1)
	}
}

// firstSpelling keeps a folder that symbolic links lead to twice, or in a loop, from being
// listed under a second name.
func (l *lister) firstSpelling(dir string) bool {
	target := l.real[dir]
	if _, seen := l.spelling[target]; !seen {
		l.spelling[target] = dir
	}
	return l.spelling[target] == dir
}
