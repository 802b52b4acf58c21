package history

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"planls/analysis/evidence"
	"planls/corpus/git"
)

// A blob is one version of a source file.
type blob struct {
	id, path string
	change   int // its place among the file's changes
	size     int
	commit   int32 // that its new names are put down to
}

// readBlobs finds the first commit of each name in the blobs, and marks those that cannot be read.
func (x *index) readBlobs(ctx context.Context, r Request, blobs []blob) ([]map[evidence.Key]int32, error) {
	blobs, err := x.readable(ctx, r.Root, blobs)
	if err != nil {
		return nil, err
	}
	var mutex sync.Mutex // guards done
	done := 0
	advance := func() {
		mutex.Lock()
		defer mutex.Unlock()
		if done++; r.Progress != nil {
			r.Progress(done, len(blobs))
		}
	}
	var sightings []map[evidence.Key]int32
	group, ctx := errgroup.WithContext(ctx)
	for _, share := range divide(blobs) {
		s := newScanner()
		sightings = append(sightings, s.first)
		group.Go(func() error { return s.scanBlobs(ctx, r.Root, share, advance) })
	}
	return sightings, group.Wait()
}

// readable returns the blobs that are there and not too large, each file's together and oldest first.
func (x *index) readable(ctx context.Context, root string, blobs []blob) ([]blob, error) {
	sizes, err := x.sizes(ctx, root, blobs)
	if err != nil {
		return nil, err
	}
	slices.SortFunc(blobs, func(a, b blob) int { return cmp.Or(strings.Compare(a.path, b.path), a.change-b.change) })
	readable := blobs[:0]
	for _, b := range blobs {
		changes := x.File(b.path).Changes
		size, present := sizes[b.id]
		if !present {
			x.Missing++
		}
		if changes[b.change].Unread = !present || size > sizeLimit(b.path); changes[b.change].Unread {
			continue
		}
		// Any name may have been in the unread versions just before, and must not pass for new.
		first := b.change
		for first > 0 && changes[first-1].Unread {
			first--
		}
		b.size, b.commit = size, changes[first].Commit
		readable = append(readable, b)
	}
	x.Read += len(readable)
	return readable, nil
}

// sizes leaves out the blobs that the clone lacks.
func (x *index) sizes(ctx context.Context, root string, blobs []blob) (map[string]int, error) {
	if len(blobs) == 0 {
		return nil, nil
	}
	args, input := []string{"--batch-check=%(objectname) %(objectsize)", "--buffer"}, strings.Join(ids(blobs), "\n")
	// Asked for an object that a partial clone lacks, git tries to fetch it and then gives up.
	if git.Line(ctx, root, "config", "--get-regexp", `^(remote\..*\.(promisor|partialclonefilter)|extensions\.partialclone)$`) != "" {
		args, input = append(args, "--batch-all-objects", "--unordered"), ""
	}
	output, err := git.Feed(ctx, root, input, "cat-file", args...)
	sizes := make(map[string]int, len(blobs))
	for line := range strings.Lines(string(output)) {
		id, written, _ := strings.Cut(strings.TrimSpace(line), " ")
		if size, err := strconv.Atoi(written); err == nil {
			sizes[id] = size
		}
	}
	return sizes, err
}

func ids(blobs []blob) (ids []string) {
	for _, b := range blobs {
		ids = append(ids, b.id)
	}
	return ids
}

// divide cuts the blobs into runs of about equal size, one for each worker that is worth starting.
func divide(blobs []blob) (shares [][]blob) {
	total := 0
	for _, b := range blobs {
		total += b.size
	}
	start, size := 0, 0
	for i, b := range blobs {
		if size += b.size; size > max(total/workers(), 1<<20) || i == len(blobs)-1 {
			shares, start, size = append(shares, blobs[start:i+1]), i+1, 0
		}
	}
	return shares
}

func (s *scanner) scanBlobs(ctx context.Context, root string, blobs []blob, advance func()) error {
	var previous []byte
	done := 0
	for i, text := range git.Read(ctx, root, ids(blobs), MaxFileSize) {
		if text == nil {
			break
		}
		if i > 0 && blobs[i].path != blobs[i-1].path {
			previous = previous[:0]
		}
		s.scan(blobs[i].path, text, previous, blobs[i].commit)
		previous, done = append(previous[:0], text...), i+1
		advance()
	}
	if done < len(blobs) {
		return cmp.Or(ctx.Err(), fmt.Errorf("git cannot read the object %s", blobs[done].id))
	}
	return nil
}
