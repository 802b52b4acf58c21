package evidence

import (
	"cmp"
	"path"
	"slices"
	"sort"
	"strings"
	"time"

	"planls/analysis/source"
)

// A History is what a repository's commits show, as plain data that is never changed once built.
// Paths are relative to its top folder, with forward slashes.
type History struct {
	Commits []Commit // oldest first
	Files   []File   // every path that ever was, in the order of [ComparePaths]
	Names   NameTable

	// Horizon is the Unix time up to which the past is seen only as one tree, because the clone is
	// shallow or older commits were left out. It is 0 if the whole past is seen.
	Horizon int64
	// Doubt says why no verdict can be trusted, as during a rebase. It is usually empty.
	Doubt string

	Uncommitted      []string // changed and untracked files, in the order of [ComparePaths]
	UncommittedNames NameTable
	UncommittedMoves map[string]string // where the last commit has the plans that were moved since
}

// A Commit is one commit. Its subject is printable, and is still to be treated as text.
type Commit struct {
	Hash    string
	Time    int64 // when it was authored, which a rebase leaves alone
	Subject string

	Code      bool   // it changed more than prose
	Submodule bool   // it added a submodule or moved one on, with work that is unseen
	Signature uint64 // of the subject's words, which spares comparing most of them with a title
}

// NewCommit makes a commit from what git says of it.
func NewCommit(hash string, time int64, subject string) Commit {
	subject = source.Clip(source.Printable(subject), 200)
	return Commit{Hash: hash, Time: time, Subject: subject, Signature: signature(stems(subject))}
}

// Date is when the commit was authored.
func (c Commit) Date() time.Time { return time.Unix(c.Time, 0) }

// Oneline is the commit as git abbreviates it: "a1b2c3d Add the cache".
func (c Commit) Oneline() string { return c.Short() + " " + c.Subject }

// Short is the start of the hash.
func (c Commit) Short() string { return c.Hash[:min(len(c.Hash), 7)] }

// A File is a path with everything that happened to it, oldest first.
type File struct {
	Path    string
	Changes []Change
}

// A Change is what one commit did to one path.
type Change struct {
	Commit int32 // its place in [History.Commits]
	Action Action
	Other  string // for a rename, the path at its other end
	Unread bool   // its names are not known: the object is missing or huge, or it is a submodule
}

// An Action is a kind of change.
type Action uint8

// What a commit can do to a path.
const (
	Edited  Action = iota
	Added          // or renamed to it, and edited
	Moved          // renamed to it, unchanged
	Removed        // or renamed from it
)

// ComparePaths orders paths by their last element first, so that a file is found by its name alone.
func ComparePaths(a, b string) int {
	return cmp.Or(strings.Compare(path.Base(a), path.Base(b)), strings.Compare(a, b))
}

// File returns the file at exactly this path, or nil if no commit held one.
func (h *History) File(name string) *File {
	i, ok := slices.BinarySearchFunc(h.Files, name, func(f File, name string) int { return ComparePaths(f.Path, name) })
	if !ok {
		return nil
	}
	return &h.Files[i]
}

// Match returns the files that a written path may mean: "api/user.go" is that file if there ever
// was one, and otherwise any that ends so, such as "server/api/user.go".
func (h *History) Match(written string) (files []*File) {
	if exact := h.File(written); exact != nil {
		return []*File{exact}
	}
	candidates := named(h.Files, path.Base(written), func(f File) string { return f.Path })
	for i := range candidates {
		if means(written, candidates[i].Path) {
			files = append(files, &candidates[i])
		}
	}
	return files
}

// named returns the part of a sorted list whose paths have a last element.
func named[T any](sorted []T, base string, pathOf func(T) string) []T {
	sorted = sorted[sort.Search(len(sorted), func(i int) bool { return path.Base(pathOf(sorted[i])) >= base }):]
	return sorted[:sort.Search(len(sorted), func(i int) bool { return path.Base(pathOf(sorted[i])) > base })]
}

// means reports whether a written path may be a file. An absolute one ends with the file's path.
func means(written, file string) bool {
	return endsWith(file, written) || path.IsAbs(written) && endsWith(written, file)
}

func endsWith(full, end string) bool {
	before, ok := strings.CutSuffix(full, end)
	return ok && (before == "" || strings.HasSuffix(before, "/"))
}

// Exists reports whether the file's last change left it in place.
func (f *File) Exists() bool { return f.Changes[len(f.Changes)-1].Action != Removed }

// Changed reports whether a file differs from the last commit, or is new and not ignored.
func (h *History) Changed(name string) bool {
	_, changed := slices.BinarySearchFunc(h.Uncommitted, name, ComparePaths)
	return changed
}

// Committed is the path that a plan has in the last commit, if it has one there.
func (h *History) Committed(name string) string { return cmp.Or(h.UncommittedMoves[name], name) }

// Tracked reports whether the last commit has a file, which may have been moved since.
func (h *History) Tracked(name string) bool {
	file := h.File(h.Committed(name))
	return file != nil && file.Exists()
}

// Log returns the changes to a file since it was last created, through renames, newest first.
func (h *History) Log(name string) (log []Change) {
	before := int32(len(h.Commits))
	for file := h.File(h.Committed(name)); file != nil; {
		changes := file.Changes
		file = nil
		for _, change := range slices.Backward(changes) {
			if change.Commit >= before || change.Action == Removed {
				continue
			}
			log = append(log, change)
			if change.Action != Edited {
				file, before = h.File(change.Other), change.Commit
				break
			}
		}
	}
	return log
}

// Dates returns when a file was created and when its text last changed, through renames. Either is
// zero if it is not known, because the file was never committed or it lies beyond the horizon.
func (h *History) Dates(name string) (created, modified time.Time) {
	for _, change := range h.Log(name) {
		if created = (time.Time{}); h.Commits[change.Commit].Time > h.Horizon {
			created = h.Commits[change.Commit].Date()
		}
		if change.Action != Moved && created.After(modified) {
			modified = created
		}
	}
	return created, modified
}

// Today follows a file through its renames, and returns nil if it has been deleted.
func (h *History) Today(file *File) *File {
	for after := int32(-1); file != nil && !file.Exists(); {
		last := file.Changes[len(file.Changes)-1]
		if last.Commit <= after {
			return nil
		}
		file, after = h.File(last.Other), last.Commit
	}
	return file
}
