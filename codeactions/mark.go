package codeactions

import (
	"fmt"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/lineage"
)

// CanMark says why a plan cannot be marked with a state.
func CanMark(n *lineage.Node) error {
	if marker, ok := analysis.ConventionOf(n.Plan).(convention.Marker); ok {
		return marker.CanMark(n.Plan)
	}
	return fmt.Errorf("'%s' has a status rather than a state; use planls set %s --status STATUS", n.ID(), n.ID())
}

// Mark gives the edits that put a plan in a state. Asked outright, it also marks a plan
// that is only named as a convention's plans are.
func Mark(p *analysis.Open, marking convention.Marking) ([]edit.Edit, error) {
	marker, err := markerFor(p.Node)
	if err != nil {
		return nil, err
	}
	return marker.Mark(p.Parsed.Parsed, marking)
}

func markerFor(n *lineage.Node) (convention.Marker, error) {
	if n.Unreadable != "" {
		return nil, fmt.Errorf("cannot read %s: %s", n.Path, n.Unreadable)
	}
	for _, c := range analysis.Conventions {
		if marker, ok := c.(convention.Marker); ok && !n.NoHeader && marker.Admits(n.Plan) {
			return marker, nil
		}
	}
	if err := CanMark(n); err != nil {
		return nil, err
	}
	return analysis.ConventionOf(n.Plan).(convention.Marker), nil
}
