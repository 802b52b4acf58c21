package codeactions

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/statefile"
)

// A stateDraft is what is to happen to one state file.
type stateDraft struct {
	*statefile.File
	root, text      string
	exists, changed bool
}

// setAside takes the fields of plans that have no frontmatter to their state files. A block wins over
// the state file, so a plan that has one keeps its fields, and only loses them there.
func (d *Draft) setAside() {
	for _, f := range d.order {
		n := f.node
		if !n.NoHeader || f.path != n.Path || d.err != nil {
			continue
		}
		var edits []edit.Edit
		if n.Stored.HasBlock {
			edits = unsetting(f.fields)
		} else if len(f.fields) > 0 {
			edits, f.fields = slices.Concat(f.fields, d.needless(f)), nil
		}
		if hasEntry := n.Stored.HasAside(); len(edits) == 0 && f.moveTo == "" || !hasEntry && (len(edits) == 0 || n.Stored.HasBlock) {
			continue
		}
		if state := d.state(n.Root); state != nil && state.Edit(n.Plan, d.documents(n)[0], d.pathAfter(n.Path), d.ws, edits...) {
			state.changed = true
		}
	}
	for _, path := range slices.Sorted(maps.Keys(d.states)) {
		if state := d.states[path]; state.changed && d.err == nil {
			d.fail(d.writeState(path, state))
		}
	}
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

// state reads a project's state file once. It is nil if that must not be written.
func (d *Draft) state(root string) *stateDraft {
	path := d.ws.StateFile(root)
	if d.states[path] != nil {
		return d.states[path]
	}
	d.fail(d.ws.Confine(root, &FileChange{Path: path}))
	text, exists := d.ws.Text(path)
	file, err := statefile.Parse(text, root, analysis.Naming)
	if !exists && d.ws.Exists(path) {
		err = errors.New("it cannot be read")
	}
	if err != nil {
		d.fail(fmt.Errorf("will not write %s: %w", path, err))
		return nil
	}
	d.states[path] = &stateDraft{File: file, root: root, text: text, exists: exists}
	return d.states[path]
}

func (d *Draft) writeState(path string, state *stateDraft) error {
	text, err := state.Text()
	if err != nil {
		return fmt.Errorf("will not write %s: %w", path, err)
	}
	text = strings.ReplaceAll(text, "\n", source.Ending(state.text))
	d.whole = append(d.whole, &FileChange{Path: path, Before: state.text, After: text, Created: !state.exists, Removed: text == ""})
	return nil
}

// followAside keeps the ids in the state files true for the plans that move.
func (d *Draft) followAside() {
	if len(d.arriving) == 0 && len(d.outsideMoves) == 0 {
		return
	}
	for _, n := range d.ws.Graph().Plans() {
		for _, o := range n.AsideLinks() {
			if d.pathAfter(o.Target.Path) != o.Target.Path && d.idAfter(o.Occurrence) != o.Written {
				d.AddTo(n, edit.Set{Key: o.Key, Value: d.idAfter(o.Occurrence)})
			}
		}
	}
}

// StaysWithin reports whether a fix only edits the text of one of a plan's files.
func StaysWithin(n *lineage.Node, path string, fix edit.Fix) bool {
	return !fix.ReachesOtherFiles(path) && !slices.ContainsFunc(fix.Edits, func(e edit.Edit) bool {
		_, isText := e.(edit.Replace)
		_, declares := e.(edit.Declare)
		return !isText && n.NoHeader || declares && n.Declared.From == plan.FromSuffix
	})
}
