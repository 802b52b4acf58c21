package history

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"planls/analysis/evidence"
	"planls/corpus/git"
)

// The index starts minDepth first parents below the head, and twice as far down until it reaches
// the oldest plan. Plans older than maxDepth commits get no verdict. A name that was deleted before
// the start is not known to be old, which is why the first step is so long.
const (
	minDepth = 1000
	maxDepth = 16_000
)

// margin is how much of the time before a plan must be seen, to tell its new names from old ones.
const margin = 7 * 24 * time.Hour

// reaches reports whether the index goes back far enough, or as far as it may.
func (x *index) reaches(r Request) bool {
	if x.Base == "" || x.Depth >= maxDepth {
		return true
	}
	tooOld := func(birth time.Time) bool { return birth.Add(-margin).Unix() <= x.Horizon }
	return (r.Since.IsZero() || !tooOld(r.Since)) && !slices.ContainsFunc(r.Plans, func(plan string) bool {
		created, _ := x.Dates(plan)
		return x.File(plan) != nil && tooOld(created)
	})
}

// readCommits returns an index without names, the file versions whose names are yet to be read,
// and the number of commits that were kept.
func (x *index) readCommits(ctx context.Context, r Request, head, shallow string) (next *index, blobs []blob, kept int, err error) {
	base, depth := x.Base, x.Depth
	if depth == 0 || base != "" && !isAncestor(ctx, r.Root, base, head) {
		depth = minDepth
		base = ancestor(ctx, r.Root, head, depth)
	}
	for log := (changeLog{}); ; base = ancestor(ctx, r.Root, head, depth) {
		next = &index{Head: head, Base: base, Depth: depth, Shallow: shallow}
		if err := next.list(ctx, r.Root); err != nil {
			return nil, nil, 0, err
		}
		// The dates alone may show that this is not far enough.
		if next.reaches(Request{Since: r.Since}) {
			if kept = next.inherit(x); kept < len(next.Commits) {
				err = log.read(ctx, r.Root, next.Commits[kept:], base)
			}
			if blobs = next.record(log, kept); err != nil || next.reaches(r) {
				return next, blobs, kept, err
			}
		}
		depth *= 2
	}
}

// ancestor is empty if the history is not that long.
func ancestor(ctx context.Context, root, head string, depth int) string {
	return git.Line(ctx, root, "rev-parse", "--verify", "--quiet", head+"~"+strconv.Itoa(depth))
}

func isAncestor(ctx context.Context, root, base, head string) bool {
	_, err := git.Output(ctx, root, "merge-base", "--is-ancestor", base, head)
	return err == nil
}

// list fills in the commits from the base to the head, and the horizon.
func (x *index) list(ctx context.Context, root string) error {
	args := []string{"--date-order", "--reverse", "--format=%at %ct %s", x.Head}
	if x.Base != "" {
		args = append(args, "^"+x.Base+"^@") // not its parents
	}
	output, err := git.Output(ctx, root, "rev-list", append(args, "--")...)
	if err != nil {
		return err
	}
	for lines := strings.Split(string(output), "\n"); len(lines) > 1; lines = lines[2:] {
		fields := strings.SplitN(lines[1], " ", 3)
		authored, _ := strconv.ParseInt(fields[0], 10, 64)
		committed, _ := strconv.ParseInt(fields[1], 10, 64)
		commit := evidence.NewCommit(strings.TrimPrefix(lines[0], "commit "), authored, fields[2])
		if commit.Hash == x.Base || strings.Contains(x.Shallow, commit.Hash) {
			x.Horizon = max(x.Horizon, authored, committed)
		}
		if commit.Hash == x.Base {
			x.Commits = slices.Insert(x.Commits, 0, commit) // before branches that forked earlier
		} else {
			x.Commits = append(x.Commits, commit)
		}
	}
	return nil
}

// inherit takes over the files of the commits that both indexes start with, and counts those.
func (x *index) inherit(old *index) (kept int) {
	for x.Base == old.Base && kept < min(len(x.Commits), len(old.Commits)) && x.Commits[kept].Hash == old.Commits[kept].Hash {
		x.Commits[kept] = old.Commits[kept]
		kept++
	}
	for _, file := range old.Files {
		n, _ := slices.BinarySearchFunc(file.Changes, kept, func(c evidence.Change, kept int) int { return int(c.Commit) - kept })
		if n > 0 {
			x.Files = append(x.Files, evidence.File{Path: file.Path, Changes: file.Changes[:n:n]})
		}
	}
	if kept > 0 {
		x.Missing, x.Read = old.Missing, old.Read
	}
	return kept
}

// record adds the changes of the commits from a place on, and returns the versions worth reading.
func (x *index) record(log changeLog, from int) (blobs []blob) {
	places := make(map[string]int, len(x.Files))
	for i, file := range x.Files {
		places[file.Path] = i
	}
	for n := from; n < len(x.Commits); n++ {
		for _, change := range log[logKey{x.Commits[n].Hash, x.Commits[n].Hash == x.Base}] {
			i, known := places[change.path]
			if !known {
				i, places[change.path] = len(x.Files), len(x.Files)
				x.Files = append(x.Files, evidence.File{Path: change.path})
			}
			if change.blob != "" && holdsNames(change.path) {
				blobs = append(blobs, blob{id: change.blob, path: change.path, change: len(x.Files[i].Changes)})
			}
			x.Commits[n].Code = x.Commits[n].Code || holdsNames(change.path)
			x.Commits[n].Submodule = x.Commits[n].Submodule || change.Unread // no blob has been tried yet
			change.Commit = int32(n)
			x.Files[i].Changes = append(x.Files[i].Changes, change.Change)
		}
	}
	slices.SortFunc(x.Files, func(a, b evidence.File) int { return evidence.ComparePaths(a.Path, b.Path) })
	return blobs
}
