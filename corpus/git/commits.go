package git

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"slices"
	"strconv"
	"strings"
	"time"
)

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
	if len(hashes) == 0 {
		return nil
	}
	output, err := Feed(ctx, root, strings.Join(hashes, "^{commit}\n")+"^{commit}\n", "cat-file", "--batch")
	if err != nil {
		return nil
	}
	answers, objects := map[string]*Commit{}, bufio.NewReader(bytes.NewReader(output))
	var unresolved []string
	for _, hash := range hashes {
		if commit := readCommit(objects); commit != nil {
			answers[hash] = commit
		} else {
			unresolved = append(unresolved, hash)
		}
	}
	if len(unresolved) == 0 || mayBeShallow(ctx, root) {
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

func mayBeShallow(ctx context.Context, root string) bool {
	answer, _ := Output(ctx, root, "rev-parse", "--is-shallow-repository")
	return string(bytes.TrimSpace(answer)) != "false"
}

// readCommit reads one answer of "git cat-file --batch".
func readCommit(objects *bufio.Reader) *Commit {
	line, _ := objects.ReadString('\n')
	fields := strings.Fields(line)
	if len(fields) != 3 {
		return nil
	}
	size, _ := strconv.ParseInt(fields[2], 10, 64)
	object, _ := io.ReadAll(io.LimitReader(objects, size+1))
	headers, message, _ := strings.Cut(string(object), "\n\n")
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
