package ops

import (
	"fmt"
	"slices"

	"planls/analysis/check"
	"planls/analysis/evidence"
	"planls/analysis/lineage"
	"planls/analysis/status"
	"planls/codeactions"
)

// Built sorts out the plans that the repository makes complete, and those that so far only look built.
func Built(plans []*lineage.Node) (complete, looking []*lineage.Node) {
	for _, n := range plans {
		if n.LooksBuilt() {
			looking = append(looking, n)
		} else if n.Confirmable() {
			complete = append(complete, n)
		}
	}
	return complete, looking
}

// CanConfirm says why a plan that a user names cannot be confirmed as built. One that says it is complete needs nothing.
func CanConfirm(n *lineage.Node) error {
	switch {
	case n.Confirmable() || n.Plan.Status().Status == status.Complete:
		return nil
	case n.Evidence().Kind == evidence.None:
		return fmt.Errorf("the repository has no verdict on '%s'; if it is done, use --status complete", n.ShortID())
	case n.Evidence().Kind == evidence.Built:
		return fmt.Errorf("'%s' keeps a status of its own; to overrule it, use --status complete", n.ShortID())
	}
	return fmt.Errorf("'%s' is %s; if it is done, use --status complete", n.ShortID(), n.Verdict())
}

// Confirm is the request to store that plans are complete.
func Confirm(plans []*lineage.Node) Set {
	request := Set{Settings: codeactions.Settings{Status: status.Complete}}
	for _, n := range plans {
		request.Plans = append(request.Plans, n.Path)
	}
	return request
}

// A CommitRole is what a commit did for a plan.
type CommitRole string

// The roles. A commit that both changes the plan and builds it counts as building it.
const (
	BuiltIt  CommitRole = "built"
	AddedIt  CommitRole = "added"
	EditedIt CommitRole = "edited"
	MovedIt  CommitRole = "moved"
)

// A PlanCommit is a commit in a plan's history.
type PlanCommit struct {
	evidence.Commit
	Role CommitRole
}

// Commits lists those that built a plan and those that changed its file, the oldest first.
func Commits(s *Snapshot, n *lineage.Node) (commits []PlanCommit) {
	for _, commit := range n.Evidence().Commits {
		commits = append(commits, PlanCommit{commit, BuiltIt})
	}
	if h := s.History(n); h != nil {
		for _, change := range slices.Backward(h.Log(relative(n.Evidence().Top, n.Path))) {
			commit, role := h.Commits[change.Commit], EditedIt
			if change.Other != "" {
				role = MovedIt
			} else if change.Action == evidence.Added {
				role = AddedIt
			}
			if commit.Time > h.Horizon && !slices.ContainsFunc(n.Evidence().Commits, func(c evidence.Commit) bool { return c.Hash == commit.Hash }) {
				commits = append(commits, PlanCommit{commit, role})
			}
		}
	}
	slices.SortStableFunc(commits, func(a, b PlanCommit) int { return a.Date().Compare(b.Date()) })
	return commits
}

// Doubted lists the plans of the findings that the repository's verdict could answer.
func Doubted(findings []Finding) (plans []*lineage.Node) {
	for _, f := range findings {
		if check.DoubtsStatus(f.Code) {
			plans = append(plans, f.Plan)
		}
	}
	return plans
}
