package corpus

import (
	"context"
	"maps"
	"time"

	"planls/analysis/lineage"
	"planls/corpus/git"
)

type commitKey struct{ root, hash string }

// Commit returns a commit that a plan lists, or nil if it is missing or has not been looked up.
func (s *Snapshot) Commit(n *lineage.Node, hash string) *git.Commit {
	for _, root := range s.repositoriesFor(n) {
		if commit := s.facts.commits[commitKey{root, hash}]; commit != nil {
			return commit
		}
	}
	return nil
}

// repositoriesFor lists where a plan's commits may be. An open plan in the user's own folders may
// be about any project at hand, which is enough for a hover and never for a finding.
func (s *Snapshot) repositoriesFor(n *lineage.Node) []string {
	switch {
	case n.Root != "":
		return []string{n.Root}
	case s.IsOpen(n.Path):
		return s.scope.Roots()
	}
	return nil
}

// CommitMissing implements [check.World].
func (s *Snapshot) CommitMissing(n *lineage.Node, hash string) bool {
	commit, asked := s.facts.commits[commitKey{n.Root, hash}]
	return asked && commit == nil
}

// LookUpCommits asks git about the commits that the plans list.
func (w *Workspace) LookUpCommits(ctx context.Context) { w.useCommits(w.Snapshot().askGit(ctx)) }

func (w *Workspace) useCommits(answers map[commitKey]*git.Commit) {
	if len(answers) > 0 {
		w.learn(func(f *facts) {
			known := map[commitKey]*git.Commit{}
			maps.Copy(known, f.commits)
			maps.Copy(known, answers)
			f.commits = known
		})
	}
}

// askGit asks once for each repository, and returns what is news. A commit that was missing may
// since have been fetched.
func (s *Snapshot) askGit(ctx context.Context) map[commitKey]*git.Commit {
	const timeout = 5 * time.Second
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	hashes := map[string][]string{}
	for _, n := range s.graph.Plans() {
		for _, listed := range n.Commits {
			for _, root := range s.repositoriesFor(n) {
				if s.Commit(n, listed.Hash) == nil {
					hashes[root] = append(hashes[root], listed.Hash)
				}
			}
		}
	}
	answers := map[commitKey]*git.Commit{}
	for root, hashes := range hashes {
		for hash, commit := range git.LookUp(ctx, root, hashes) {
			if _, asked := s.facts.commits[commitKey{root, hash}]; commit != nil || !asked {
				answers[commitKey{root, hash}] = commit
			}
		}
	}
	return answers
}
