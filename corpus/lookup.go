package corpus

import (
	"fmt"

	"planls/analysis/lineage"
	"planls/analysis/naming"
	"planls/analysis/plan"
)

// Lookup finds the plan that a user names, by the path of any of its files or by any form of its id.
// See [Workspace.Mention] for a path outside the known folders.
func (s *Snapshot) Lookup(written string) (*lineage.Node, error) {
	path := s.Canonical(s.Env.Expand(written))
	if err := s.disk.Check(path); err != nil && naming.IsMarkdown(path) {
		return nil, fmt.Errorf("will not read %s: %w", written, err)
	}
	if n := s.graph.At(path); n != nil {
		return n, nil
	}
	return s.graph.Lookup(written, path)
}

// LookupPlans finds each plan that a user names, once. A plan that cannot be read is an error.
func (s *Snapshot) LookupPlans(names ...string) (plans []*lineage.Node, err error) {
	seen := map[*lineage.Node]bool{}
	for _, name := range names {
		n, err := s.Lookup(name)
		if err != nil {
			return nil, err
		}
		if n.Unreadable != "" {
			return nil, fmt.Errorf("%s: %s", n.Path, n.Unreadable)
		}
		if !seen[n] {
			seen[n], plans = true, append(plans, n)
		}
	}
	return plans, nil
}

// Guarding gives the files, with a project's links guarded whether or not it is in scope.
func (s *Snapshot) Guarding(root string) plan.Files { return s.guarding(root) }

// PlansAt finds plans by their paths, and leaves out any that has gone.
func (s *Snapshot) PlansAt(paths ...string) (plans []*lineage.Node) {
	for _, path := range paths {
		if n := s.graph.At(path); n != nil {
			plans = append(plans, n)
		}
	}
	return plans
}
