package ops

import (
	"planls/analysis/lineage"
	"planls/codeactions"
)

// Rename gives a plan another id. References to it follow.
type Rename struct{ Plan, Name string }

// Prepare is a [Preparation].
func (r Rename) Prepare(s *Snapshot) (Change, error) {
	n, err := s.Lookup(r.Plan)
	if err != nil {
		return nil, err
	}
	change, err := codeactions.Rename(s, n, r.Name)
	return change, badRequest(err)
}

// CanRename says why a plan's id is not its own to change, if it is not.
func CanRename(n *lineage.Node) error { return codeactions.CanRename(n) }

// RenameTag replaces a tag in those of a plan's [lineage.Node.Peers] that carry it.
type RenameTag struct{ Plan, From, To string }

// Prepare is a [Preparation].
func (r RenameTag) Prepare(s *Snapshot) (Change, error) {
	n, err := s.Lookup(r.Plan)
	if err != nil {
		return nil, err
	}
	return codeactions.RenameTag(s, n.Peers(), r.From, r.To)
}

// FollowMoves keeps references true when someone else moves files or folders. It maps old paths to new ones.
type FollowMoves map[string]string

// Prepare is a [Preparation].
func (r FollowMoves) Prepare(s *Snapshot) (Change, error) { return codeactions.Followed(s, r) }
