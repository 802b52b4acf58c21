package codeactions

import (
	"path/filepath"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/naming"
	"planls/analysis/plan"
	"planls/analysis/read"
)

// followMoves keeps every reference, derived parent and id in a state file true for the files that move.
func (d *Draft) followMoves() {
	var moved []*lineage.Node
	isMoved := map[*lineage.Node]bool{}
	for _, f := range d.order {
		if f.moveTo != "" && !isMoved[f.node] {
			isMoved[f.node], moved = true, append(moved, f.node)
		}
	}
	if len(moved) == 0 {
		return
	}
	for _, o := range d.ws.Graph().Referrers(moved, d.documents) {
		d.follow(o)
	}
	for _, index := range d.indexesAbove(moved) {
		for _, doc := range d.documents(index) {
			for _, o := range index.OccurrencesIn(doc, lineage.Everywhere) {
				if isMoved[o.Target] {
					d.follow(o)
				}
			}
		}
	}
	for _, n := range moved {
		for _, ref := range n.Refs {
			if !naming.IsMarkdown(ref.Target) {
				continue
			}
			if found := n.Follow(ref); found.Path == "" || isMoved[found.Node] {
				continue
			}
			switch written, changes := d.pathAfterMove(n, ref, false); {
			case changes && d.isFrozen(n, ref.At.Path, ref.At.Span()):
				d.left = append(d.left, Left{ref.At, ref.Target, true})
			case changes:
				d.rewrite(n, ref, written)
			}
		}
		if id := d.nameAfter(n); id != n.Name {
			d.storeGuessedLinks(n, id)
		}
	}
	for _, n := range d.ws.Graph().Plans() {
		for _, o := range n.StateLinks() {
			if d.pathAfter(o.Target.Path) != o.Target.Path && d.idAfter(o) != o.Written {
				d.AddTo(n, edit.Set{Key: o.Key, Value: d.idAfter(o)})
			}
		}
	}
}

// indexesAbove reads the README or INDEX of the plans' folders and of those above them in their
// projects, which often list the plans and are none themselves.
func (d *Draft) indexesAbove(plans []*lineage.Node) (indexes []*lineage.Node) {
	seen := map[string]bool{}
	for _, n := range plans {
		for dir := filepath.Dir(n.Path); !seen[dir]; dir = filepath.Dir(dir) {
			seen[dir] = true
			for _, name := range []string{"README.md", "INDEX.md"} {
				if index := d.outsider(filepath.Join(dir, name), n.Root); index != nil {
					indexes = append(indexes, index)
				}
			}
			if n.Root == "" || len(dir) <= len(n.Root) {
				break
			}
		}
	}
	return indexes
}

// outsider reads a file that is no plan. It is nil if there is none to edit.
func (d *Draft) outsider(path, root string) *lineage.Node {
	if d.ws.Graph().At(path) != nil {
		return nil
	}
	text, ok := d.ws.Text(path)
	if !ok {
		return nil
	}
	p := read.Plan(plan.File{Place: plan.Place{Path: path, Root: root}, Text: text})
	n := d.ws.Graph().Outsider(p.Plan)
	d.opened[n] = &p.Documents
	return n
}

// pathAfter is where a file will be once the change is made.
func (d *Draft) pathAfter(path string) string {
	if f := d.byPath[path]; f != nil && f.moveTo != "" {
		return f.moveTo
	}
	return d.movedOutside(path)
}

// movedOutside is where any file will be once someone else has moved it, or its folder.
func (d *Draft) movedOutside(path string) string {
	for from := path; len(d.outsideMoves) > 0 && from != filepath.Dir(from); from = filepath.Dir(from) {
		if to, moved := d.outsideMoves[from]; moved {
			return to + path[len(from):]
		}
	}
	return path
}

func (d *Draft) nameAfter(n *lineage.Node) string {
	place := n.Place
	place.Path = d.pathAfter(n.Path)
	return n.Graph().BaseID(place)
}

// storeGuessedLinks saves what was derived from a plan's old name, since that name is about to go.
func (d *Draft) storeGuessedLinks(n *lineage.Node, newID string) {
	// A subagent's plan has the whole name in its own. Another date changes nothing for the rest.
	isLost := func(child *lineage.Node) bool {
		via := child.ParentLink().Via
		return !child.NoHeader && via >= lineage.ViaFileName && !via.Provisional() &&
			(child.Agent || strings.Contains(child.Name, "-agent-") || naming.Slug(newID) != naming.Slug(n.Name))
	}
	for _, child := range n.Children() {
		if isLost(child) {
			d.AddTo(child, edit.Set{Key: plan.KeyParent, Value: newID})
		}
	}
	switch byName := n.ParentLink().Via == lineage.ViaFileName; {
	case n.Agent && !n.NoHeader && (byName || !n.Trace().Started.IsZero()):
		d.AddTo(n, n.SaveDerived(lineage.Backfill{}).Edits...)
	case byName && isLost(n) && d.nameAfter(n.Parent()) == n.Parent().Name:
		d.AddTo(n, edit.Set{Key: plan.KeyParent, Value: n.ParentID()})
	}
}
