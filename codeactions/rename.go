package codeactions

import (
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// CanRename says why a plan's id is not its own to change, if it is not.
func CanRename(n *lineage.Node) error {
	switch err := analysis.CanMove(n.Plan); {
	case err != nil:
		return err
	case n.Agent && n.Source == plan.Antigravity:
		return fmt.Errorf("'%s' is named by Antigravity, which would lose track of it", n.ID())
	case n.NamedByFolder():
		return fmt.Errorf("'%s' takes its id from its folder; rename the folder instead", n.ID())
	}
	return nil
}

// Rename is the change that gives a plan another id. The file keeps its ending, such as
// ".plan.md" or "-DONE.md", and references to it follow.
func Rename(ws Workspace, n *lineage.Node, name string) (Change, error) {
	if err := CanRename(n); err != nil {
		return nil, err
	}
	ending := strings.TrimPrefix(naming.Composed(filepath.Base(n.Path)), n.Name)
	name = strings.TrimSuffix(strings.TrimSuffix(naming.Composed(strings.TrimSpace(name)), ending), ".md")
	// An id such as search/phase-1 starts with the folders that the plan is in.
	folders, last := path.Split(name)
	if folders != "" {
		if !strings.HasSuffix(naming.Composed(filepath.ToSlash(filepath.Dir(n.Path)))+"/", "/"+folders) {
			return nil, fmt.Errorf("'%s' cannot be a plan's name; a rename keeps the plan in its folder", source.Printable(name))
		}
		name = last
	}
	place := n.Place
	place.Path = filepath.Join(filepath.Dir(n.Path), name+ending)
	switch {
	case name == n.Name:
		return nil, nil
	case name == "" || name[0] == '.' || strings.ContainsAny(name, "/\\:*?\"<>|` ") || source.Printable(name) != name:
		return nil, fmt.Errorf("'%s' cannot be a plan's name; use letters, digits and hyphens", source.Printable(name))
	case n.Graph().BaseID(place) != name || naming.IsIndexFile(place.Path):
		return nil, fmt.Errorf("'%s' has a meaning of its own in a file name; choose another", name)
	}
	for _, other := range ws.Graph().WithID(name) {
		if other.Root == n.Root && (folders == "" || filepath.Dir(other.Path) == filepath.Dir(n.Path)) {
			return nil, fmt.Errorf("a plan named '%s' already exists: %s", name, other.Path)
		}
	}
	d := NewDraft(ws)
	d.AddTo(n, edit.Move{To: place.Path})
	return d.Change()
}

// Followed is the change that keeps references true when someone else moves files or folders,
// given as a map from old paths to new ones. A file whose text stays is in it only for what was left.
func Followed(ws Workspace, moves map[string]string) (Change, error) {
	d := NewDraft(ws)
	d.outsideMoves = moves
	for _, n := range ws.Graph().Plans() {
		for _, path := range n.Files() {
			if to := d.movedOutside(path); to != path && naming.IsMarkdown(to) {
				d.file(n, path).moveTo = to
			}
		}
	}
	change, err := d.Change()
	for _, file := range change {
		file.MoveTo = ""
	}
	return slices.DeleteFunc(change, func(file *FileChange) bool { return file.Before == file.After && file.Left == nil }), err
}

// RenameTag is the change that replaces a tag in those of some plans that carry it.
func RenameTag(ws Workspace, plans []*lineage.Node, from, to string) (Change, error) {
	to = strings.ToLower(strings.TrimSpace(to))
	if err := CheckTag(to); err != nil {
		return nil, err
	}
	d := NewDraft(ws)
	for _, n := range plans {
		field := n.Stored.Field(plan.KeyTags)
		if !n.Stored.HasTag(from) || field.Foreign {
			continue
		}
		tag := n.Stored.Tag(from)
		f := d.file(n, tag.At.Path)
		if d.err == nil && !field.InState && !n.Stored.HasTag(to) && tag.At.Span().In(f.text) == tag.Name && listItem(to, "") == to {
			f.replace(tag.At.Span(), to) // in place, so that it keeps its comment
		} else {
			d.AddTo(n, n.Retag([]string{to}, []string{from}))
		}
	}
	return d.Change()
}
