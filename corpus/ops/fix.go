package ops

import (
	"slices"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/codeactions"
)

// Fix applies those of a plan's fixes that involve no guess.
type Fix struct {
	Path  string
	Least plan.Severity // lesser findings are left
}

// Fixes lists one for each plan that has something to mend. They are carried out one by one, so that
// each sees what the last has done, and a file that cannot be written stops no other.
func Fixes(s *Snapshot, least plan.Severity, plans []*lineage.Node) (fixes []Fix) {
	for _, n := range plans {
		if slices.ContainsFunc(RowOf(s, n).Findings(least), func(f Finding) bool { return f.HasSafeFix }) {
			fixes = append(fixes, Fix{n.Path, least})
		}
	}
	return fixes
}

// Prepare is a [Preparation].
func (r Fix) Prepare(s *Snapshot) (Change, error) {
	p, err := s.OpenAt(r.Path)
	if err != nil {
		return nil, err
	}
	findings := slices.DeleteFunc(s.Fixable(p), func(f check.Finding) bool { return f.Severity < r.Least })
	return Apply(s, p, codeactions.SafeEdits(p.Node, findings)...)
}

// Settle writes the fixes until none is left, since one may overlap or uncover another.
func (r Fix) Settle(w *Workspace) (fixed bool, err error) {
	const mostRounds = 10
	for range mostRounds {
		if change, err := w.Update(r.Prepare); err != nil || len(change) == 0 {
			return fixed, err
		}
		fixed = true
	}
	return fixed, nil
}
