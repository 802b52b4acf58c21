package codeactions

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/wish"
)

// followMoves keeps every reference and every derived parent true for the plans that move.
func (d *Draft) followMoves() {
	for _, p := range slices.Clone(d.order) {
		if p.moveTo == "" || p.doc == nil {
			continue
		}
		n := p.node
		for _, occurrence := range n.Referrers(d.ws.Expand) {
			d.follow(occurrence)
		}
		for _, ref := range n.Refs {
			if target := n.Target(ref); plan.IsMarkdown(ref.Target) && (target == nil || d.pathAfter(target) == target.Path) {
				d.followPath(n, ref)
			}
		}
		if id := d.nameAfter(n); id != n.Name {
			d.storeGuessedLinks(n, id)
		}
	}
}

func (d *Draft) pathAfter(n *lineage.Node) string {
	if p := d.plans[n]; p != nil {
		return cmp.Or(p.moveTo, n.Path)
	}
	return n.Path
}

func (d *Draft) nameAfter(n *lineage.Node) string {
	place := n.Place
	place.Path = d.pathAfter(n)
	return place.BaseID()
}

func (d *Draft) follow(o lineage.Occurrence) {
	switch o.Form {
	case lineage.AsLink, lineage.AsPath:
		d.followPath(o.In, plan.Ref{Target: o.Written, At: o.At, Link: o.Form == lineage.AsLink})
	case lineage.AsKey:
		for _, field := range o.In.Stored.Fields {
			if id := d.idAfter(o); field.At == o.At && field.Ours() && id != o.Written && !o.In.Conventional {
				d.Add(o.In, wish.Set{Key: field.Key, Value: id})
			}
		}
	case lineage.AsID:
		// In plain prose the word may only happen to be an id, so it needs a label or backticks.
		id := d.idAfter(o)
		labelled := slices.ContainsFunc(o.In.Refs, func(ref plan.Ref) bool { return ref.At == o.At })
		marked := o.In.Doc != nil && strings.ContainsAny(o.In.Doc.Text[max(0, o.At.Start.Offset-1):o.At.Start.Offset], "`[")
		if d.nameAfter(o.Target) != o.Target.Name && (labelled || marked) {
			d.Add(o.In, wish.Replace{Span: o.At.Span(), Text: id})
		}
	}
}

// idAfter is the target's new id, qualified by as many folders as the written one was.
func (d *Draft) idAfter(o lineage.Occurrence) string {
	id, folder := d.nameAfter(o.Target), filepath.Dir(d.pathAfter(o.Target))
	if stem, _ := plan.SplitName(d.pathAfter(o.Target)); plan.IsGeneric(stem) {
		folder = filepath.Dir(folder)
	}
	for range strings.Count(o.Written, "/") {
		id, folder = filepath.Base(folder)+"/"+id, filepath.Dir(folder)
	}
	return id
}

// followPath rewrites a path so that it leads to the same file, in the way it did before.
func (d *Draft) followPath(in *lineage.Node, ref plan.Ref) {
	found, written := in.Follow(ref.Target), strings.ReplaceAll(ref.Target, `\`, "/")
	target := found.Path
	if found.Node != nil {
		target = d.pathAfter(found.Node)
	}
	folder, _ := path.Split(written)
	var rewritten string
	switch {
	case target == "":
		return
	case folder == "" && in.Agent && found.Node != nil && found.Node.Agent, found.Path == "" && folder == "":
		rewritten = filepath.Base(target)
	case found.Path == "":
		return // it led elsewhere, and only its name is the plan's
	case strings.HasPrefix(written, "~/"):
		rewritten = "~/" + lineage.Relative(found.Base, target)
	case found.Base == "":
		rewritten = filepath.ToSlash(target)
	case found.Base == filepath.Dir(in.Path):
		rewritten = lineage.Relative(filepath.Dir(d.pathAfter(in)), target)
	default:
		rewritten = written[:len(written)-len(strings.TrimPrefix(written, "/"))] + lineage.Relative(found.Base, target)
	}
	if strings.HasPrefix(written, "./") && !strings.HasPrefix(rewritten, "../") {
		rewritten = "./" + rewritten
	}
	if path.Clean(rewritten) == path.Clean(written) {
		return
	}
	if ref.Link {
		rewritten = plan.LinkDestination(rewritten)
		if strings.HasPrefix(ref.At.Span().In(d.of(in).doc.Text), "file:///") {
			rewritten = "file:///" + strings.TrimPrefix(rewritten, "/") // a Windows path has no slash before its drive
		}
	}
	d.Add(in, wish.Replace{Span: ref.At.Span(), Text: rewritten})
}

// storeGuessedLinks saves what was derived from a plan's old name, since that name is about to go.
func (d *Draft) storeGuessedLinks(n *lineage.Node, newID string) {
	for _, child := range n.Children() {
		if child.ParentLink().Via >= lineage.ViaFileName && !child.Conventional {
			d.Add(child, wish.Set{Key: plan.KeyParent, Value: newID})
		}
	}
	parent := n.ParentLink()
	if !n.Conventional && (!n.Trace().Started.IsZero() || parent.Via == lineage.ViaFileName) {
		d.Add(n, n.SaveDerived(lineage.Backfill{}).Wishes...)
	}
}
