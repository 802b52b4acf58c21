package codeactions

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/statefile"
)

// updateStateFiles takes the fields of plans that have no frontmatter to their state files. A block wins
// over the state file, so a plan that has one keeps its fields, and only loses them there.
func (d *Draft) updateStateFiles() {
	byStateFile := map[string][]*fileDraft{}
	for _, f := range d.order {
		n := f.node
		if !n.NoHeader || f.path != n.Path {
			continue
		}
		if n.Stored.HasBlock {
			f.entry = unsetting(f.fields)
		} else if len(f.fields) > 0 {
			f.entry, f.fields = slices.Concat(f.fields, d.unsetRedundant(f)), nil
		}
		if hasEntry := n.Stored.HasStateEntry(); len(f.entry) > 0 && (hasEntry || !n.Stored.HasBlock) || f.moveTo != "" && hasEntry {
			path := d.ws.StateFile(n.Root)
			byStateFile[path] = append(byStateFile[path], f)
		}
	}
	for _, path := range slices.Sorted(maps.Keys(byStateFile)) {
		if err := d.updateStateFile(path, byStateFile[path]); err != nil {
			d.fail(fmt.Errorf("will not write %s: %w", path, err))
		}
	}
}

func (d *Draft) updateStateFile(path string, plans []*fileDraft) error {
	root, changed := plans[0].node.Root, false
	d.fail(d.ws.Confine(root, &FileChange{Path: path}))
	before, exists := d.ws.Text(path)
	if !exists && d.ws.Exists(path) {
		return errors.New("it cannot be read")
	}
	state, err := statefile.Parse(before, root, analysis.Naming)
	if err != nil {
		return err
	}
	for _, f := range plans {
		changed = state.Edit(f.node.Plan, d.documents(f.node)[0], d.pathAfter(f.path), d.ws, f.entry...) || changed
	}
	if !changed {
		return nil
	}
	after, err := state.Text()
	after = strings.ReplaceAll(after, "\n", source.Ending(before))
	d.whole = append(d.whole, &FileChange{Path: path, Before: before, After: after, Created: !exists, Removed: after == ""})
	return err
}

func unsetting(fields []edit.Edit) (edits []edit.Edit) {
	for _, e := range fields {
		switch e := e.(type) {
		case edit.Set:
			edits = append(edits, edit.Unset{Key: e.Key})
		case edit.Tags:
			edits = append(edits, edit.Unset{Key: plan.KeyTags})
		default:
			edits = append(edits, e)
		}
	}
	return edits
}
