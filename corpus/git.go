package corpus

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"planls/analysis/lineage"
	"planls/corpus/disk"
)

const gitTimeout = 5 * time.Second

// A Commit is what a repository says of a commit that a plan lists.
type Commit struct {
	Subject string
	Date    time.Time
}

type commitKey struct{ root, hash string }

// Commit returns a listed commit, or nil if it is missing or has not been looked up.
func (c *Corpus) Commit(n *lineage.Node, hash string) *Commit {
	for _, root := range c.repositoriesFor(n) {
		if commit := c.commits[commitKey{root, hash}]; commit != nil {
			return commit
		}
	}
	return nil
}

// repositoriesFor lists where a plan's commits may be. An open plan in the user's own folders may
// be about any project at hand, which is enough for a hover and never for a finding.
func (c *Corpus) repositoriesFor(n *lineage.Node) []string {
	switch {
	case n.Root != "":
		return []string{n.Root}
	case c.IsOpen(n.Path):
		return c.scope.Roots()
	}
	return nil
}

// CommitMissing implements [check.World].
func (c *Corpus) CommitMissing(n *lineage.Node, hash string) bool {
	commit, asked := c.commits[commitKey{n.Root, hash}]
	return asked && commit == nil
}

// LookUpCommits asks git about the commits that the plans list, once for each repository.
func (c *Corpus) LookUpCommits(ctx context.Context) {
	maps.Copy(c.commits, askGit(ctx, c.unconfirmedCommits()))
}

// unconfirmedCommits lists hashes by repository. A missing one may since have been fetched.
func (c *Corpus) unconfirmedCommits() map[string][]string {
	hashes := map[string][]string{}
	for _, n := range c.graph.Plans() {
		for _, listed := range n.Commits {
			if c.Commit(n, listed.Hash) != nil || strings.Trim(listed.Hash, "0123456789abcdefABCDEF") != "" {
				continue
			}
			for _, root := range c.repositoriesFor(n) {
				hashes[root] = append(hashes[root], listed.Hash)
			}
		}
	}
	return hashes
}

// askGit leaves out whatever git cannot be sure of.
func askGit(ctx context.Context, hashes map[string][]string) map[commitKey]*Commit {
	ctx, cancel := context.WithTimeout(ctx, gitTimeout)
	defer cancel()
	answers := map[commitKey]*Commit{}
	for root, hashes := range hashes {
		if !disk.Exists(filepath.Join(root, ".git")) {
			continue
		}
		batch := git(ctx, root, "cat-file", "--batch")
		batch.Stdin = strings.NewReader(strings.Join(hashes, "^{commit}\n") + "^{commit}\n")
		output, err := batch.Output()
		if err != nil {
			continue
		}
		shallow, objects := mayBeShallow(ctx, root), bufio.NewReader(bytes.NewReader(output))
		for _, hash := range hashes {
			if commit, missing := readCommit(objects); commit != nil || missing && !shallow {
				answers[commitKey{root, hash}] = commit
			}
		}
	}
	return answers
}

// mayBeShallow asks git only about a worktree or a submodule, whose repository lies elsewhere.
func mayBeShallow(ctx context.Context, root string) bool {
	if disk.IsFolder(filepath.Join(root, ".git")) {
		return disk.Exists(filepath.Join(root, ".git", "shallow"))
	}
	answer, _ := git(ctx, root, "rev-parse", "--is-shallow-repository").Output()
	return strings.TrimSpace(string(answer)) != "false"
}

// git keeps a command to one repository, even within a git hook that names another.
func git(ctx context.Context, root string, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, "git", append([]string{"-C", root, "-c", "core.fsmonitor=false"}, args...)...)
	command.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return slices.Contains([]string{"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY"}, name)
	})
	// In a partial clone git would fetch what is missing, by whatever means the repository names.
	command.Env = append(command.Env, "GIT_NO_LAZY_FETCH=1", "GIT_ALLOW_PROTOCOL=none",
		"GIT_OPTIONAL_LOCKS=0", "GIT_CEILING_DIRECTORIES="+filepath.Dir(root))
	return command
}

// readCommit reads one answer of "git cat-file --batch".
func readCommit(objects *bufio.Reader) (commit *Commit, missing bool) {
	line, _ := objects.ReadString('\n')
	fields := strings.Fields(line)
	if len(fields) != 3 {
		return nil, strings.HasSuffix(line, " missing\n")
	}
	size, _ := strconv.ParseInt(fields[2], 10, 64)
	object, _ := io.ReadAll(io.LimitReader(objects, size+1))
	headers, message, _ := strings.Cut(string(object), "\n\n")
	commit = new(Commit)
	commit.Subject, _, _ = strings.Cut(message, "\n")
	for header := range strings.Lines(headers) {
		if words := strings.Fields(header); len(words) > 2 && words[0] == "committer" {
			seconds, _ := strconv.ParseInt(words[len(words)-2], 10, 64)
			commit.Date = time.Unix(seconds, 0)
		}
	}
	return commit, false
}
