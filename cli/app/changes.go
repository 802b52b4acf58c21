package app

import (
	"planls/analysis/lineage"
	"planls/cli/format"
	"planls/cli/term"
	"planls/corpus/ops"
)

// The two ways in which a command shows a --dry-run.
const (
	DiffUsage   = "print the change as a diff, and write nothing"
	DryRunUsage = "say what would change, and write nothing"
)

// CarryOut writes a change, or on a dry run only works it out.
func CarryOut(w *ops.Workspace, dryRun bool, prepare ops.Preparation) (ops.Change, error) {
	if dryRun {
		return w.Prepare(prepare)
	}
	return w.Update(prepare)
}

// PrintChange names the files that were changed, or on a dry run prints the diff.
func (a *App) PrintChange(change ops.Change, dryRun bool) error {
	s := a.Screen("auto")
	switch {
	case len(change) == 0:
		s.PrintLines("no changes")
	case dryRun:
		format.PrintDiff(s, change, a.Spell)
	default:
		for _, file := range change {
			if file.MoveTo != "" {
				s.Linef(term.Plain, "renamed %s -> %s", a.Spell(file.Path), a.Spell(file.MoveTo))
			} else {
				s.Linef(term.Plain, "updated %s", a.Spell(file.Path))
			}
		}
	}
	if left := change.Left(a.Spell); left != "" {
		s.PrintLines(left)
	}
	return s.Flush()
}

// Shortened is the short form of a word that is one plan's id, or else the word.
func Shortened(g *lineage.Graph, word string) string {
	if found := g.WithID(word); len(found) == 1 {
		return found[0].ShortID()
	}
	return word
}
