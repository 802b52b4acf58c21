package codeactions

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/header"
	"planls/analysis/lineage"
	"planls/analysis/naming"
	"planls/analysis/outline"
)

// relink keeps the links to code, images and folders true: those in the files that leave their folder,
// and those into a plan's folder that moves. Links between plans have been followed by now.
func (d *Draft) relink() {
	folders := d.movedFolders()
	for _, f := range d.order {
		from, to := filepath.Dir(f.path), filepath.Dir(d.pathAfter(f.path))
		if from == to && len(folders) == 0 || f.node.Agent || !naming.IsMarkdown(f.path) {
			continue
		}
		followed := slices.Clone(f.replacements)
		for _, link := range outline.LocalLinks(f.text, header.Parse(f.text).Span.End) {
			from, to, prefix := from, to, ""
			if strings.HasPrefix(link.Target, "/") { // as GitHub reads it
				root := cmp.Or(f.node.Root, "/")
				from, to, prefix = root, root, "/"
			}
			target := filepath.Join(from, filepath.FromSlash(link.Target))
			after := cmp.Or(folders[target], d.pathAfter(target))
			if from == to && after == target || !d.ws.Exists(target) ||
				slices.ContainsFunc(followed, func(r TextEdit) bool { return r.Span.Touches(link.Span) }) {
				continue
			}
			switch written := prefix + lineage.Relative(to, after); {
			case written == path.Clean(link.Target):
			case !d.isFrozen(f.node, f.path, link.Span):
				written += link.Target[len(strings.TrimRight(link.Target, "/")):]
				f.replace(link.Span, destination(written, f.text[:link.Span.Start]))
			case !slices.ContainsFunc(d.left, func(l Left) bool { return l.At.Path == f.path && l.At.Span() == link.Span }):
				d.left = append(d.left, Left{d.document(f.node, f.path).Locate(link.Span), link.Target, true})
			}
		}
	}
}

// movedFolders says where plans' own folders go, and takes into the draft the files that may link to them.
func (d *Draft) movedFolders() map[string]string {
	folders, owners := map[string]string{}, []*lineage.Node{}
	for _, f := range d.order {
		if f.moveTo == "" || !ownsFolder(f.node) {
			continue
		}
		for from, to := filepath.Dir(f.path), filepath.Dir(f.moveTo); from != to && len(from) >= len(unitOf(f.node)); {
			folders[from], from, to = to, filepath.Dir(from), filepath.Dir(to)
		}
		if f.path == f.node.Path && folders[unitOf(f.node)] != "" {
			owners = append(owners, f.node)
		}
	}
	if len(owners) == 0 {
		return folders
	}
	for _, n := range append(d.ws.Graph().Plans(), d.indexesAbove(owners)...) {
		for _, path := range n.Files() {
			text, _ := d.ws.Text(path)
			isNamed := func(owner *lineage.Node) bool { return owner.Root == n.Root && strings.Contains(text, owner.Name) }
			if n.Unreadable == "" && slices.ContainsFunc(owners, isNamed) {
				d.file(n, path)
			}
		}
	}
	return folders
}
