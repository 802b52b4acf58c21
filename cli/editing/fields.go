package editing

import (
	"slices"
	"strings"

	"planls/analysis/header"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/cli/app"
	"planls/cli/term"
	"planls/corpus/ops"
)

// fieldChanges says what a change does to a plan's stored fields, one line for each key.
func fieldChanges(n *lineage.Node, before, after *plan.Stored) (lines []string) {
	for _, key := range slices.DeleteFunc(slices.Sorted(slices.Values(plan.Keys)), plan.IsBookkeeping) {
		was, is := before.Field(key), after.Field(key)
		switch from, to := shownValue(n, before, key), shownValue(n, after, key); {
		case from == to && was.Value == is.Value && was.Blank == is.Blank,
			was.Foreign && is.Key == "": // such as a Project line, which only its convention reads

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

func (f *setFlags) report(a *app.App, before *ops.Snapshot, plans []*lineage.Node, change ops.Change) {
	stored, edited := ops.StoredAfter(before, plans, change), map[string]*ops.FileChange{}
	for _, file := range change {
		edited[file.Path] = file
	}
	for _, n := range plans {
		indent := ""
		if len(plans) > 1 {
			a.Screen.Linef(term.Cyan, "%s", n.ShortID())
			indent = term.Gap
		}
		lines := fieldChanges(n, &n.Stored, stored[n])
		if n.NoHeader || edited[n.Path] != nil && len(lines) == 0 { // its own word may be in a file that it shares
			lines = append(f.ownWordChanges(n, stored[n]), lines...)
		}
		for _, line := range lines {
			a.Didf("%s%s", indent, line)
		}
		if len(lines) == 0 && edited[n.Path] == nil {
			a.Printf("%s%s", indent, f.whyUnchanged(n))
		}
	}
	// That a plan's block was written goes without saying.
	a.PrintFiles(slices.DeleteFunc(change, func(file *ops.FileChange) bool {
		n := before.Graph().At(file.Path)
		return n != nil && !n.NoHeader && file.MoveTo == "" && bodyOf(file.Before) == bodyOf(file.After)
	}), "moved")
}

func bodyOf(text string) string { return text[header.Parse(text).Span.End:] }

// ownWordChanges describes what was set without being stored, since the plan says it by itself.
func (f *setFlags) ownWordChanges(n *lineage.Node, after *plan.Stored) (lines []string) {
	if f.Intent != "" && f.Intent != n.Intent() && after.Intent() == n.Stored.Intent() {
		lines = append(lines, "intent: '"+string(n.Intent())+"' -> '"+string(f.Intent)+"'")
	}
	if was := n.Plan.Status().Status; f.Status != "" && f.Status != was && after.Status() == n.Stored.Status() {
		lines = append(lines, "status: '"+string(was)+"' -> '"+string(f.Status)+"'")
	}
	return lines
}

func (f *setFlags) whyUnchanged(n *lineage.Node) string {
	said := []string{"no changes"}
	for _, tag := range f.RemoveTags {
		if !n.Stored.HasTag(tag) {
			said = append(said, n.ShortID()+" has no tag '"+tag+"'")
		}
	}
	return strings.Join(said, "; ")
}
