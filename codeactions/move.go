package codeactions

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/read"
)

// followMoves keeps every reference and every derived parent true for the files that move.
func (d *Draft) followMoves() {
	followed := map[*lineage.Node]bool{}
	for _, f := range slices.Clone(d.order) {
		n := f.node
		if f.moveTo == "" || followed[n] {
			continue
		}
		followed[n] = true
		for _, occurrence := range n.Referrers(d.documents) {
			d.follow(occurrence)
		}
		d.followInIndexes(n)
		for _, ref := range n.Refs {
			if target := n.Target(ref); plan.IsMarkdown(ref.Target) && (target == nil || d.pathAfter(target.Path) == target.Path) {
				d.followPath(n, ref)
			}
		}
		if id := d.nameAfter(n); id != n.Name {
			d.storeGuessedLinks(n, id)
		}
	}
}

// followInIndexes looks at the README or INDEX of a plan's folder and of those above it in its
// project, which often list the plans and are none themselves.
func (d *Draft) followInIndexes(n *lineage.Node) {
	folders := []string{filepath.Dir(n.Path)}
	for dir := filepath.Dir(folders[0]); n.Root != "" && len(dir) >= len(n.Root) && !slices.Contains(folders, dir); dir = filepath.Dir(dir) {
		folders = append(folders, dir)
	}
	for _, dir := range folders {
		for _, name := range []string{"README.md", "INDEX.md"} {
			if index := d.outsider(filepath.Join(dir, name), n.Root); index != nil {
				for _, ref := range index.Refs {
					if found := index.Follow(ref); found.Node == n && found.Path != "" {
						d.followPath(index, ref)
					}
				}
			}
		}
	}
}

// outsider reads, once, a file that is no plan. It is nil if there is none to edit.
func (d *Draft) outsider(path, root string) *lineage.Node {
	n, seen := d.outsiders[path]
	if seen || d.ws.Graph().At(path) != nil {
		return n
	}
	if text, ok := d.ws.Text(path); ok {
		p := read.Plan(plan.File{Place: plan.Place{Path: path, Root: root}, Text: text})
		n = d.ws.Graph().Outsider(p.Plan)
		d.opened[n] = &p.Documents
	}
	d.outsiders[path] = n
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
	for from, to := range d.outsideMoves {
		if rest, ok := strings.CutPrefix(path, from); ok && (rest == "" || rest[0] == filepath.Separator) {
			return to + rest
		}
	}
	return path
}

func (d *Draft) nameAfter(n *lineage.Node) string {
	place := n.Place
	place.Path = d.pathAfter(n.Path)
	return n.Graph().BaseID(place)
}

func (d *Draft) follow(o lineage.Occurrence) {
	switch o.Form {
	case lineage.AsLink, lineage.AsPath:
		d.followPath(o.In, plan.Ref{Target: o.Written, At: o.At, Link: o.Form == lineage.AsLink})
	case lineage.AsKey:
		for _, field := range o.In.Stored.Fields {
			if id := d.idAfter(o); field.At == o.At && field.Ours() && id != o.Written && !o.In.NoHeader {
				d.AddTo(o.In, edit.Set{Key: field.Key, Value: id})
			}
		}
	case lineage.AsID:
		// In prose the word may only happen to be an id, as a package's name may. It needs a label,
		// or else backticks and the three words of a codename.
		id := d.idAfter(o)
		marked := strings.ContainsAny(d.textAround(o.In, o.At)[max(0, o.At.Start.Offset-1):o.At.Start.Offset], "`[")
		renamed := d.nameAfter(o.Target) != o.Target.Name
		if o.Labelled && id != o.Written || renamed && marked && strings.Count(o.Written, "-") >= 2 {
			d.respell(o.In, o.At, id)
		}
	}
}

// idAfter is the target's new id, qualified by as many folders as the written one was, or by one
// if another plan has the new name.
func (d *Draft) idAfter(o lineage.Occurrence) string {
	id, folder := d.nameAfter(o.Target), filepath.Dir(d.pathAfter(o.Target.Path))
	folders := strings.Count(o.Written, "/")
	taken := id != o.Target.Name && slices.ContainsFunc(d.ws.Graph().WithID(id), func(other *lineage.Node) bool {
		return other.Root == o.Target.Root && !other.Agent && d.nameAfter(other) == id
	})
	switch stem, _ := analysis.Naming.SplitName(d.pathAfter(o.Target.Path)); {
	case taken && analysis.Naming.IsGeneric(stem):
		id, folders = stem, max(folders, 1)
	case taken:
		folders = max(folders, 1)
	case analysis.Naming.IsGeneric(stem):
		folder = filepath.Dir(folder)
	}
	for range folders {
		id, folder = filepath.Base(folder)+"/"+id, filepath.Dir(folder)
	}
	return id
}

// followPath rewrites a path so that it leads to the same file, in the way it did before.
func (d *Draft) followPath(in *lineage.Node, ref plan.Ref) {
	found, written := in.Follow(ref), strings.ReplaceAll(ref.Target, `\`, "/")
	target := d.pathAfter(found.Path)
	if found.Path == "" && found.Node != nil {
		target = d.pathAfter(found.Node.Path)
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
	case found.Base == filepath.Dir(ref.At.Path):
		rewritten = lineage.Relative(filepath.Dir(d.pathAfter(ref.At.Path)), target)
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
		if text := d.textAround(in, ref.At); d.err == nil && strings.HasPrefix(ref.At.Span().In(text), "file:///") {
			rewritten = "file:///" + strings.TrimPrefix(rewritten, "/") // a Windows path has no slash before its drive
		}
	}
	d.respell(in, ref.At, rewritten)
}

// respell is bookkeeping, which keeps the file's place in time: derived parents depend on it.
func (d *Draft) respell(in *lineage.Node, at plan.Location, text string) {
	frozen := func(doc *plan.Document) bool {
		return doc.Path == at.Path && slices.ContainsFunc(doc.Frozen, at.Span().Touches)
	}
	if slices.ContainsFunc(d.documents(in), frozen) {
		return
	}
	f := d.file(in, at.Path)
	f.replacements = append(f.replacements, edit.Replace{Span: at.Span(), Text: text})
}

// textAround is the text of the file that holds a location.
func (d *Draft) textAround(in *lineage.Node, at plan.Location) string {
	return d.file(in, at.Path).text
}

// storeGuessedLinks saves what was derived from a plan's old name, since that name is about to go.
func (d *Draft) storeGuessedLinks(n *lineage.Node, newID string) {
	for _, child := range n.Children() {
		if child.ParentLink().Via >= lineage.ViaFileName && !child.NoHeader {
			d.AddTo(child, edit.Set{Key: plan.KeyParent, Value: newID})
		}
	}
	parent := n.ParentLink()
	if !n.NoHeader && (!n.Trace().Started.IsZero() || parent.Via == lineage.ViaFileName) {
		d.AddTo(n, n.SaveDerived(lineage.Backfill{}).Edits...)
	}
}
