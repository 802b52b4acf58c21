package app

import (
	"github.com/spf13/cobra"

	"planls/analysis/lineage"
	"planls/analysis/source"
	"planls/cli/format"
	"planls/corpus/ops"
)

// The two ways in which a command shows a --dry-run.
const (
	DiffUsage   = "print the change as a diff, and write nothing"
	DryRunUsage = "say what would change, and write nothing"
)

// DryRunFlag adds --dry-run to a command and those below it.
func (a *App) DryRunFlag(command *cobra.Command, usage string) {
	command.PersistentFlags().BoolVar(&a.DryRun, "dry-run", false, usage)
}

// Write writes a change, or on a dry run only works it out.
func (a *App) Write(w *ops.Workspace, prepare ops.Preparation) (ops.Change, error) {
	if a.DryRun {
		return w.Prepare(prepare)
	}
	return w.Update(prepare)
}

// WriteAndPrint is [App.Write] followed by [App.PrintChange].
func (a *App) WriteAndPrint(w *ops.Workspace, prepare ops.Preparation) error {
	change, err := a.Write(w, prepare)
	if err == nil {
		a.PrintChange(change)
	}
	return err
}

// PrintChange names the files that were changed, or on a dry run prints the diff.
func (a *App) PrintChange(change ops.Change) {
	switch {
	case len(change) == 0:
		a.Printf("no changes")
	case a.DryRun:
		format.PrintDiff(a.Screen, change, a.Spell)
	default:
		a.PrintFiles(change, "renamed")
	}
	if left := change.Left(a.Spell); left != "" {
		a.Warnf("%s", left)
	}
}

// PrintFiles names each file that a change touches. The verb is for those that it moves.
func (a *App) PrintFiles(change ops.Change, moved string) {
	for _, file := range change {
		switch {
		case file.MoveTo != "":
			a.Didf("%s %s -> %s", moved, a.Spell(file.Path), a.Spell(file.MoveTo))
		case file.Removed:
			a.Didf("removed %s", a.Spell(file.Path))
		default:
			a.Didf("updated %s", a.Spell(file.Path))
		}
	}
}

// Didf prints a line on what was done, and marks it if a dry run did not do it.
func (a *App) Didf(format string, args ...any) {
	if a.DryRun {
		format += " (dry run)"
	}
	a.Printf(format, args...)
}

// Shortened is the short form of a word that is one plan's id, or else the word.
func Shortened(g *lineage.Graph, word string) string {
	if found := g.WithID(word); len(found) == 1 {
		return found[0].ShortID()
	}
	return word
}

// FirstIDs lists the short ids of the first few plans, and counts the rest.
func FirstIDs(plans []*lineage.Node, most int) string {
	ids := make([]string, len(plans))
	for i, n := range plans {
		ids[i] = n.ShortID()
	}
	return source.FirstOf(ids, most)
}
