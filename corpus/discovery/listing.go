package discovery

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/plan"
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
	v := survey{l, s.guard, watch, map[string][]fs.DirEntry{}, map[string]string{}}
	for _, f := range s.all().folders {
		v.walk(f, f.Dir, strings.Split(f.Pattern, "/"), f.Depth)
	}
	// The sort is stable, so a file that two rules took stays with the first.
	slices.SortStableFunc(l.Places, func(a, b plan.Place) int { return strings.Compare(a.Path, b.Path) })
	l.Places = slices.CompactFunc(l.Places, func(a, b plan.Place) bool { return a.Path == b.Path })
	l.Places = slices.DeleteFunc(l.Places, func(place plan.Place) bool {
		excluded := s.excluded(place, s.all())
		if excluded {
			v.skip(place.Path, whyExcluded)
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
