package editing

import (
	"slices"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/cli/app"
	"planls/cli/term"
	"planls/corpus/ops"
)

// fieldChanges says what a change does to a plan's stored fields, one line for each key.
func fieldChanges(n *lineage.Node, file *ops.FileChange) (lines []string) {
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
		return "'" + app.Shortened(n.Graph(), value) + "'"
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
