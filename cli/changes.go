package cli

import (
	"slices"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/codeactions"
	"planls/corpus"
)

// The two ways in which a command shows a --dry-run.
const (
	diffUsage   = "print the change as a diff, and write nothing"
	dryRunUsage = "say what would change, and write nothing"
)

// carryOut writes a change, or on a dry run only works it out.
func carryOut(w *corpus.Workspace, dryRun bool, prepare corpus.Preparation) (codeactions.Change, error) {
	if dryRun {
		return w.Prepare(prepare)
	}
	return w.Update(prepare)
}

// printChange names the files that were changed, or on a dry run prints the diff.
func (a *app) printChange(change codeactions.Change, dryRun bool) error {
	s := a.screen("auto")
	switch {
	case len(change) == 0:
		s.printLines("no changes")
	case dryRun:
		a.printDiff(s, change)
	default:
		for _, file := range change {
			if file.MoveTo != "" {
				s.linef(plain, "renamed %s -> %s", a.spell(file.Path), a.spell(file.MoveTo))
			} else {
				s.linef(plain, "updated %s", a.spell(file.Path))
			}
		}
	}
	return s.Flush()
}

// fieldChanges says what a change does to a plan's stored fields, one line for each key.
func fieldChanges(n *lineage.Node, file *codeactions.FileChange) (lines []string) {
	stored := func(text string) *plan.Stored {
		return &read.Plan(plan.File{Place: n.Place, Text: text}).Stored
	}
	before, after := stored(file.Before), stored(file.After)
	for _, key := range slices.Sorted(slices.Values(plan.Keys)) {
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
		return bracketed(stored.TagNames())
	case value == "" || key == plan.KeyPinned || key == plan.KeyRoot:
		return value
	case key == plan.KeyParent || key == plan.KeySupersededBy:
		return "'" + shortened(n.Graph(), value) + "'"
	default:
		return "'" + value + "'"
	}
}

// dryRunNote ends a line about something that a dry run did not do.
func dryRunNote(dryRun bool) string {
	if dryRun {
		return " (dry run)"
	}
	return ""
}
