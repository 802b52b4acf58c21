package history

import (
	"context"
	"crypto/sha256"
	"fmt"
	"path/filepath"

	"planls/analysis/evidence"
	"planls/corpus/cache"
	"planls/corpus/private"
)

// A State is where a repository stands now, which takes two short git commands to find out.
type State struct {
	request Request
	repo    repository
	head    string
	changed []string
	names   evidence.NameTable // in the changed files
}

// Look asks git for the current commit and the uncommitted work. An error says why there will be no verdicts.
func Look(ctx context.Context, r Request) (*State, error) {
	repo, err := locate(r.Root)
	if err != nil {
		return nil, err
	}
	head, changed, err := status(ctx, r, repo)
	if err != nil {
		return nil, err
	}
	return &State{r, repo, head, changed, uncommittedNames(r.Root, changed)}, nil
}

// Digest stays the same for as long as [State.History] would, given the same request. It covers the
// cached index too, so take it again after that call.
func (s *State) Digest() [sha256.Size]byte {
	indexed := cache.StampAt(indexPath(s.request.Cache, s.request.Root)).Modified
	state := fmt.Appendf(nil, "%s %q %q %q %d %d %x", s.head, s.changed, s.repo.shallow(), s.repo.busy(), s.repo.packs(), indexed, s.names)
	return sha256.Sum256(state)
}

// History brings the index up to date, and adds the uncommitted work.
func (s *State) History(ctx context.Context) (_ *evidence.History, err error) {
	r, repo := s.request, s.repo
	x := indexFile(r.Cache, r.Root).Read()
	if x == nil || x.Head != s.head || !x.suits(repo) || !x.reaches(r) {
		// A new work tree starts from the main one's index. After that each has its own, so that
		// two on different branches do not undo each other's work.
		if x == nil && repo.own != repo.common {
			x = indexFile(r.Cache, filepath.Dir(repo.common)).Read()
		}
		if x == nil || !x.suits(repo) {
			x = new(index)
		}
		if x, err = x.update(ctx, r, repo, s.head); err != nil {
			return nil, err
		}
		if r.Cache != "" {
			private.Notes(filepath.Dir(indexPath(r.Cache, r.Root))).Sweep()
			indexFile(r.Cache, r.Root).Write(x)
		}
	}
	h := x.History
	h.Doubt, h.Uncommitted, h.UncommittedNames = x.doubt(repo), s.changed, s.names
	h.UncommittedMoves = uncommittedMoves(ctx, r, &h)
	return &h, nil
}
