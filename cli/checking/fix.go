package checking

import (
	"planls/analysis/source"
	"planls/cli/app"
	"planls/cli/format"
	"planls/corpus/ops"
)

func applyFixes(a *app.App, w *ops.Workspace, fixes []ops.Fix) {
	count := 0
	for _, fix := range fixes {
		fixed, err := fix.Settle(w)
		if err != nil {
			a.Warnf("%v", err)
		}
		if fixed {
			count++
		}
	}
	if count > 0 {
		a.Warnf("fixed %s", source.Count(count, "file"))
	}
}

// diffFixes prints what the fixes would change, and fails if that is anything.
func diffFixes(a *app.App, c *ops.Snapshot, fixes []ops.Fix) (outcome error) {
	for _, fix := range fixes {
		change, err := fix.Prepare(c)
		if err != nil {
			a.Warnf("%v", err)
		}
		if err != nil || len(change) > 0 {
			outcome = app.ErrReported
		}
		format.PrintDiff(a.Screen, change, a.Spell)
	}
	return outcome
}
