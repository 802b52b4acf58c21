package app

import (
	"slices"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/cli/format"
	"planls/cli/term"
	"planls/codeactions"
	"planls/corpus"
)

// The two ways in which a command shows a --dry-run.
const (
	DiffUsage   = "print the change as a diff, and write nothing"
	DryRunUsage = "say what would change, and write nothing"
)

// CarryOut writes a change, or on a dry run only works it out.
func CarryOut(w *corpus.Workspace, dryRun bool, prepare corpus.Preparation) (codeactions.Change, error) {
	if dryRun {
		return w.Prepare(prepare)
	}
	return w.Update(prepare)
}

// PrintChange names the files that were changed, or on a dry run prints the diff.
func (a *App) PrintChange(change codeactions.Change, dryRun bool) error {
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
	return s.Flush()
}

// FieldChanges says what a change does to a plan's stored fields, one line for each key.
func FieldChanges(n *lineage.Node, file *codeactions.FileChange) (lines []string) {
	stored := func(text string) *plan.Stored {
		return &read.Plan(plan.File{Place: n.Place, Text: text}).Stored
	}
	before, after := stored(file.Before), stored(file.After)
	for _, key := range slices.DeleteFunc(slices.Sorted(slices.Values(plan.Keys)), plan.IsBookkeeping) {
		was, is := before.Field(key), after.Field(key)
		switch from, to := shownValue(n, before, key), shownValue(n, after, key); {
		case from == to && was.Value == is.Value && was.Blank == is.Blank:
			continue
		case to == "":
			lines = append(lines, key+": cleared")
		case from == "":
			lines = append(lines, key+": set to "+to)
		case from == to: // a short id became the full one
			lines = append(lines, key+": "+from+" -> '"+is.Value+"'")
		default:
			lines = append(lines, key+": "+from+" -> "+to)
		}
	}
	return lines
}

func shownValue(n *lineage.Node, stored *plan.Stored, key string) string {
	switch value := stored.Field(key).Value; {
	case key == plan.KeyTags:
		return term.Bracketed(stored.TagNames())
	case value == "" || key == plan.KeyPinned || key == plan.KeyRoot:
		return value
	case key == plan.KeyParent || key == plan.KeySupersededBy:
		return "'" + Shortened(n.Graph(), value) + "'"
	default:
		return "'" + value + "'"
	}
}

// DryRunNote ends a line about something that a dry run did not do.
func DryRunNote(dryRun bool) string {
	if dryRun {
		return " (dry run)"
	}
	return ""
}

// Shortened is the short form of a word that is one plan's id, or else the word.
func Shortened(g *lineage.Graph, word string) string {
	if found := g.WithID(word); len(found) == 1 {
		return found[0].ShortID()
	}
	return word
}
