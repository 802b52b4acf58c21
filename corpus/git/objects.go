package git

import (
	"context"
	"io"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Read yields the text of each object with its index, or nil for one that is missing or larger than
// a limit. A name is a hash, or such as "HEAD:docs/plan.md". It ends early if git fails.
// Each text is overwritten by the next.
func Read(ctx context.Context, root string, names []string, limit int) iter.Seq2[int, []byte] {
	return func(yield func(int, []byte) bool) {
		if len(names) == 0 {
			return
		}
		var input strings.Builder
		for _, name := range names {
			if !strings.ContainsAny(name, "\r\n") {
				input.WriteString(name)
			}
			input.WriteByte('\n')
		}
		objects, stop := stream(ctx, root, input.String(), "cat-file", "--batch=%(objectsize)", "--buffer")
		defer stop()
		buffer := []byte{}
		for i := range names {
			var text []byte
			line, err := objects.ReadString('\n')
			if size, notFound := strconv.Atoi(strings.TrimSpace(line)); notFound == nil {
				if size <= limit {
					buffer = slices.Grow(buffer[:0], size)
					text = buffer[:size]
					_, _ = io.ReadFull(objects, text) // if it is cut short, so is what follows
				}
				_, err = objects.Discard(size - len(text) + len("\n"))
			}
			if err != nil || !yield(i, text) {
				return
			}
		}
	}
}

// A Commit is what a repository says of a commit that a plan lists.
type Commit struct {
	Subject string
	Date    time.Time
}

// LookUp finds commits by their whole or short hashes. A hash maps to nil if the repository surely
// lacks it, and is left out if git cannot be sure: it is ambiguous, or the clone is shallow.
func LookUp(ctx context.Context, root string, hashes []string) map[string]*Commit {
	hashes = slices.DeleteFunc(slices.Clone(hashes), func(hash string) bool {
		return hash == "" || strings.Trim(hash, "0123456789abcdefABCDEF") != ""
	})
	var names, unresolved []string
	for _, hash := range hashes {
		names = append(names, hash+"^{commit}")
	}
	answers := map[string]*Commit{}
	for i, object := range Read(ctx, root, names, math.MaxInt) {
		if object != nil {
			answers[hashes[i]] = parseCommit(string(object))
		} else {
			unresolved = append(unresolved, hashes[i])
		}
	}
	if len(unresolved) == 0 || Line(ctx, root, "rev-parse", "--is-shallow-repository") != "false" {
		return answers
	}
	// With "^{commit}" git calls an ambiguous hash missing. Without, it tells the two apart.
	kinds, _ := Feed(ctx, root, strings.Join(unresolved, "\n")+"\n", "cat-file", "--batch-check")
	for line := range strings.Lines(string(kinds)) {
		if !strings.HasSuffix(line, " ambiguous\n") {
			answers[unresolved[0]] = nil
		}
		unresolved = unresolved[1:]
	}
	return answers
}

func parseCommit(object string) *Commit {
	headers, message, _ := strings.Cut(object, "\n\n")
	commit := new(Commit)
	commit.Subject, _, _ = strings.Cut(message, "\n")
	for header := range strings.Lines(headers) {
		if words := strings.Fields(header); len(words) > 2 && words[0] == "committer" {
			seconds, _ := strconv.ParseInt(words[len(words)-2], 10, 64)
			commit.Date = time.Unix(seconds, 0)
		}
	}
	return commit
}
