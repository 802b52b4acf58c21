package codeactions

import (
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/edit"
	"planls/analysis/header"
	"planls/analysis/lineage"
	"planls/analysis/outline"
	"planls/analysis/plan"
)

// relink keeps the links to code, images and folders true in the files that leave their folder.
// Links between plans have been followed by now.
func (d *Draft) relink() {
	for _, f := range d.order {
		from, to := filepath.Dir(f.path), filepath.Dir(f.moveTo)
		if f.moveTo == "" || from == to || f.node.Agent || !plan.IsMarkdown(f.path) {
			continue
		}
		followed := slices.Clone(f.replacements)
		for _, link := range outline.RelativeLinks(f.text, header.Parse(f.text).Span.End) {
			target := filepath.Join(from, filepath.FromSlash(link.Target))
			if !d.ws.Exists(target) || slices.ContainsFunc(followed, func(r edit.Replace) bool { return r.Span.Touches(link.Span) }) {
				continue
			}
			if written := lineage.Relative(to, d.placeAfter(f, target)); written != path.Clean(link.Target) {
				written += link.Target[len(strings.TrimRight(link.Target, "/")):]
				f.replacements = append(f.replacements, edit.Replace{Span: link.Span, Text: plan.LinkDestination(written)})
			}
		}
	}
}

// placeAfter is [Draft.pathAfter] for what may also be a folder, which goes where the files in it go.
func (d *Draft) placeAfter(in *fileDraft, target string) string {
	if d.byPath[target] != nil {
		return d.pathAfter(target)
	}
	for _, f := range d.order {
		rest, inside := strings.CutPrefix(f.path, target+string(filepath.Separator))
		if inside && f.moveTo != "" && f.node == in.node && ownsFolder(f.node) && len(target) >= len(unitOf(f.node)) {
			return strings.TrimSuffix(f.moveTo, string(filepath.Separator)+rest)
		}
	}
	return d.pathAfter(target)
}
