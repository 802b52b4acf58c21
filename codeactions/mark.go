package codeactions

import (
	"fmt"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/lineage"
)

// CanMark says why a plan cannot be marked with a state.
func CanMark(n *lineage.Node) error {
	c := analysis.ConventionOf(n.Plan)
	switch {
	case c == nil:
		return fmt.Errorf("'%s' has a status rather than a state; use planls set %s --status STATUS", n.ID(), n.ID())
	case c.Lifecycle == nil:
		return fmt.Errorf("'%s' is a %s plan, which has no state to mark; use %s", n.ID(), n.Source, c.Instead)
	}
	return c.Lifecycle.CanMark(n.Plan)
}

// Mark works out the change that puts a plan in a state.
func Mark(ws Workspace, n *lineage.Node, marking convention.Marking) (Change, error) {
	ws.Expand(n)
	if err := CanMark(n); err != nil {
		return nil, err
	}
	wishes, err := analysis.ConventionOf(n.Plan).Lifecycle.Mark(n.Plan, marking)
	if err != nil {
		return nil, err
	}
	return Apply(ws, n, wishes...)
}
