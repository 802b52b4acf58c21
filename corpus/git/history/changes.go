package history

import (
	"context"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"

	"planls/analysis/evidence"
	"planls/corpus/git"
)

// A changeLog holds what each commit changed.
type changeLog map[logKey][]change

type logKey struct {
	hash  string
	whole bool // as if the commit had added its whole tree
}

type change struct {
	evidence.Change
	path string
	blob string // the file's new content, if it has any
}

const submoduleMode = "160000"

// workers is how many git processes run at once, at about 35 MB each.
func workers() int { return min(runtime.GOMAXPROCS(0), 3) }

// read adds the commits that the log lacks.
func (log changeLog) read(ctx context.Context, root string, commits []evidence.Commit, base string) error {
	const run = 16 // commits are dealt out in runs, since costly ones lie together
	parts := make([][]string, workers())
	for i, commit := range commits {
		if _, known := log[logKey{hash: commit.Hash}]; !known && commit.Hash != base {
			parts[i/run%len(parts)] = append(parts[i/run%len(parts)], commit.Hash)
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	outputs := make([]string, len(parts))
	for i, part := range parts {
		group.Go(func() (err error) {
			outputs[i], err = diff(ctx, root, part)
			return err
		})
	}
	if commits[0].Hash == base {
		group.Go(func() error { return log.addTree(ctx, root, base) })
	}
	err := group.Wait()
	for _, output := range outputs {
		log.addDiffs(output)
	}
	return err
}

// maxRestarts bounds the commits that [diff] treats one by one, in a clone that lacks many objects.
const maxRestarts = 10

// diff lists what commits changed; for a merge, what differs from all of its parents.
//
// Finding a file that was both renamed and edited is slow, so among many files it is done only for
// those that kept their name. It also takes their text, and git stops if the clone lacks that. The
// commit where it stopped then gets exact renames only.
func diff(ctx context.Context, root string, hashes []string) (string, error) {
	run := func(renames string, hashes []string) (string, error) {
		output, err := git.Feed(ctx, root, strings.Join(hashes, "\n")+"\n", "diff-tree", "--stdin", "--always", "--root", "-r", "-c", "--raw", "-z", "-l12", renames)
		return string(output), err
	}
	var all strings.Builder
	for restarts := 0; len(hashes) > 0; restarts++ {
		output, err := run("-M", hashes)
		if err == nil {
			return all.String() + output, nil
		}
		// The last commit that git began to print may be cut short, and the next is the one at fault.
		last, start := 0, 0
		for i, hash := range hashes {
			n := strings.Index(output[start:], hash+"\x00")
			if n < 0 {
				break
			}
			last, start = i, start+n
		}
		all.WriteString(output[:start])
		end := min(last+2, len(hashes))
		if restarts == maxRestarts {
			end = len(hashes)
		}
		if output, err = run("-M100%", hashes[last:end]); err != nil {
			return "", err
		}
		all.WriteString(output)
		hashes = hashes[end:]
	}
	return all.String(), nil
}

// addDiffs reads the output of [diff]: a hash, then entries such as ":mode mode id id R90", each
// followed by its paths. A merge's entries have a colon, a mode and an id for each parent.
func (log changeLog) addDiffs(output string) {
	next := func() (field string) {
		field, output, _ = strings.Cut(output, "\x00")
		return field
	}
	for key := (logKey{}); output != ""; {
		entry := next()
		if !strings.HasPrefix(entry, ":") {
			key = logKey{hash: entry}
			log[key] = nil
			continue
		}
		fields := strings.Fields(entry)
		mode, id, status := fields[len(fields)/2-1], fields[len(fields)-2], fields[len(fields)-1]
		c := newChange(evidence.Edited, next(), mode, id)
		switch {
		case strings.Trim(mode, "0") == "":
			c.Action = evidence.Removed
		case strings.Trim(status, "A") == "":
			c.Action = evidence.Added
		case status[0] == 'R' && entry[1] != ':':
			c.Action, c.Other, c.path = evidence.Added, c.path, next()
			if status == "R100" {
				c.Action = evidence.Moved
			}
			log[key] = append(log[key], change{path: c.Other, Change: evidence.Change{Action: evidence.Removed, Other: c.path}})
		}
		log[key] = append(log[key], c)
	}
}

// addTree reads "git ls-tree", whose entries are "mode type id\tpath".
func (log changeLog) addTree(ctx context.Context, root, hash string) error {
	output, err := git.Output(ctx, root, "ls-tree", "-r", "-z", hash)
	var changes []change
	for entry := range strings.SplitSeq(string(output), "\x00") {
		if object, path, ok := strings.Cut(entry, "\t"); ok {
			fields := strings.Fields(object)
			changes = append(changes, newChange(evidence.Added, path, fields[0], fields[2]))
		}
	}
	log[logKey{hash, true}] = changes
	return err
}

func newChange(action evidence.Action, path, mode, id string) change {
	c := change{path: path, Change: evidence.Change{Action: action, Unread: mode == submoduleMode}}
	if strings.HasPrefix(mode, "100") { // a regular file
		c.blob = id
	}
	return c
}
