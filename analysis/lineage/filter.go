package lineage

import (
	"slices"

	"planls/analysis/plan"
	"planls/analysis/status"
)

// A Filter picks plans by their fields. Those left at their zero value allow any plan.
type Filter struct {
	Status         status.Status
	Intent         status.Intent
	Source         plan.Source
	State, Project string
	Tags           []string // all of them
	Starred        bool
}

// Matches reports whether a plan passes every test.
func (f Filter) Matches(n *Node) bool {
	return unsetOr(f.Status, n.Status().Status) && unsetOr(f.Intent, n.Intent()) && unsetOr(f.Source, n.Source) &&
		unsetOr(f.State, n.State) && unsetOr(f.Project, n.Project()) && (!f.Starred || n.Intent().Starred()) &&
		!slices.ContainsFunc(f.Tags, func(tag string) bool { return !n.Stored.HasTag(tag) })
}

func unsetOr[W ~string](wanted, actual W) bool { return wanted == "" || wanted == actual }
