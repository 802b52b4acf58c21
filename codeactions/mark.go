package codeactions

import (
	"cmp"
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

// Mark works out the change that puts a plan in a state. Asked outright, it also marks a plan
// that is only named as a convention's plans are.
func Mark(ws Workspace, n *lineage.Node, marking convention.Marking) (Change, error) {
	ws.Expand(n)
	lifecycle, err := lifecycleFor(n)
	if err != nil {
		return nil, err
	}
	edits, err := lifecycle.Mark(n.Plan, marking)
	if err != nil {
		return nil, err
	}
	return Apply(ws, n, edits...)
}

func lifecycleFor(n *lineage.Node) (*convention.Lifecycle, error) {
	if n.Unreadable != "" || n.Doc == nil {
		return nil, fmt.Errorf("cannot read %s: %s", n.Path, cmp.Or(n.Unreadable, "it is no longer there"))
	}
	for _, c := range analysis.Conventions {
		if !n.Conventional && c.Lifecycle != nil && c.Lifecycle.Admits(n.Plan) {
			return c.Lifecycle, nil
		}
	}
	if err := CanMark(n); err != nil {
		return nil, err
	}
	return analysis.ConventionOf(n.Plan).Lifecycle, nil
}
