// Package history indexes a repository's commits for [evidence], and keeps the index in a cache.
//
// Each commit adds to the index independently of the others, and they are taken in a fixed order.
// So a new commit, a rebase and a switch of branches are all one case: keep the commits that the
// old and the new order start with, and read the rest.
package history

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"planls/analysis/evidence"
	"planls/corpus/cache"
	"planls/corpus/disk"
	"planls/corpus/git"
	"planls/corpus/private"
)

// The reasons for having no history, besides git's own complaints. Each can be shown to a user.
var (
	ErrNoGit        = errors.New("git is not installed")
	ErrNoRepository = errors.New("it is not a git repository")
	ErrNoCommits    = errors.New("it has no commits yet")
)

// A Request says which history is wanted, and how far back it must reach.
type Request struct {
	Root  string    // the top folder of a work tree
	Cache string    // a folder for the index; empty for none
	Since time.Time // the earliest birth that a plan states, or zero
	Plans []string  // paths, relative to Root, whose first commits must be seen

	// Progress, if set, is told how many of the file versions to be read have been. It is called
	// by one goroutine at a time, and not at all when the cache is current.
	Progress func(done, total int)
}

// An index is a history with what is needed to bring it up to date.
type index struct {
	evidence.History
	Head    string
	Base    string // the commit whose tree stands for all before it, or empty
	Depth   int    // how many first parents below the head the base was put
	Shallow string // the boundary of a shallow clone, as git stores it
	Packs   int64  // when objects were last fetched, if some were missing
	Missing int    // file versions that the clone lacks
	Read    int    // file versions that were read
}

// indexVersion is raised when the same commits would give another index, as with a new rule for names.
const indexVersion = 6

// indexPath is empty without a folder for the cache.
func indexPath(folder, root string) string {
	if folder == "" {
		return ""
	}
	return string(private.Notes(filepath.Join(folder, "history")).About("index", root))
}

func indexFile(folder, root string) cache.Value[*index] {
	return cache.Lasting[*index](indexPath(folder, root), indexVersion)
}

// Cached returns the history as [State.History] last left it, or nil. It runs no git, so it knows of no
// uncommitted work and may lack the latest commits.
func Cached(folder, root string) *evidence.History {
	x := indexFile(folder, root).Read()
	repo, err := locate(root)
	if x == nil || err != nil {
		return nil
	}
	x.Doubt = x.doubt(repo)
	return &x.History
}

// suits reports whether the clone still has the past that the index was made from, and no more.
func (x *index) suits(repo repository) bool {
	return x.Shallow == repo.shallow() && (x.Missing == 0 || x.Packs == repo.packs())
}

func (x *index) doubt(repo repository) string {
	if x.Missing > max(5, x.Read/10) {
		return fmt.Sprintf("the clone lacks %d of %d versions of its source files", x.Missing, x.Missing+x.Read)
	}
	return repo.busy()
}

// update returns a new index that ends at head.
func (x *index) update(ctx context.Context, r Request, repo repository, head string) (*index, error) {
	next, blobs, kept, err := x.readCommits(ctx, r, head, repo.shallow())
	if err != nil {
		return nil, err
	}
	next.Packs = repo.packs()
	sightings, err := next.readBlobs(ctx, r, blobs)
	if err != nil {
		return nil, err
	}
	next.Names = x.Names.Merge(kept, sightings...)
	return next, nil
}

// A repository is where git keeps a work tree's own state, and what all its work trees share.
type repository struct{ own, common string }

func locate(root string) (repository, error) {
	if !disk.Exists(filepath.Join(root, ".git")) {
		return repository{}, ErrNoRepository
	}
	own := git.Dir(root)
	common := strings.TrimSpace(string(readSmall(filepath.Join(own, "commondir"))))
	if !filepath.IsAbs(common) {
		common = filepath.Join(own, common)
	}
	return repository{filepath.Clean(own), common}, nil
}

func (r repository) has(name string) bool { return disk.Exists(filepath.Join(r.own, name)) }

// busy names an operation during which the current commit says little, or is "".
func (r repository) busy() string {
	switch {
	case r.has("rebase-merge"), r.has("rebase-apply"):
		return "a rebase is in progress"
	case r.has("BISECT_LOG"):
		return "a bisection is in progress"
	}
	return ""
}

func (r repository) shallow() string { return string(readSmall(filepath.Join(r.common, "shallow"))) }

func (r repository) packs() int64 {
	return cache.StampAt(filepath.Join(r.common, "objects", "pack")).Modified
}
