package checking

import (
	"slices"

	"planls/analysis/check"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/cli/app"
	"planls/cli/format"
	"planls/cli/term"
	"planls/codeactions"
	"planls/corpus"
)

// fixable lists the files with a safe fix for a finding of at least a severity.
func fixable(c *corpus.Snapshot, files []*lineage.Node, least plan.Severity) (found []*lineage.Node) {
	for _, f := range format.FindingsIn(c, files, least) {
		if f.HasSafeFix {
			found = append(found, f.File)
		}
	}
	return slices.Compact(found)
}

func safeChange(c *corpus.Snapshot, path string, least plan.Severity) (codeactions.Change, error) {
	p, err := c.OpenAt(path)
	if err != nil {
		return nil, err
	}
	findings := slices.DeleteFunc(c.Fixable(p), func(f check.Finding) bool { return f.Severity < least })
	return codeactions.Apply(c, p, codeactions.SafeEdits(p.Node, findings)...)
}

// applyFixes mends each file by itself, so that one that cannot be written does not stop the rest.
func applyFixes(a *app.App, w *corpus.Workspace, files []*lineage.Node, least plan.Severity) {
	const mostRounds = 10 // one fix may overlap or uncover another
	fixed := map[*lineage.Node]bool{}
	for _, n := range fixable(w.Snapshot(), files, least) {
		for range mostRounds {
			change, err := w.Update(func(c *corpus.Snapshot) (codeactions.Change, error) { return safeChange(c, n.Path, least) })
			if err != nil {
				a.Warnf("%v", err)
			}
			if err != nil || len(change) == 0 {
				break
			}
			fixed[n] = true
		}
	}
	if len(fixed) > 0 {
		a.Warnf("fixed %s", check.Count(len(fixed), "file"))
	}
}

// diffFixes prints what the safe fixes would change, and fails if that is anything.
func diffFixes(a *app.App, s *term.Screen, c *corpus.Snapshot, files []*lineage.Node, least plan.Severity) error {
	var outcome error
	for _, n := range fixable(c, files, least) {
		change, err := safeChange(c, n.Path, least)
		if err != nil {
			a.Warnf("%v", err)
		}
		if err != nil || len(change) > 0 {
			outcome = app.ErrReported
		}
		format.PrintDiff(s, change, a.Spell)
	}
	if err := s.Flush(); err != nil {
		return err
	}
	return outcome
}
