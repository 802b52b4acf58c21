package codeactions

import (
	"cmp"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/naming"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// follow rewrites a reference to a plan that moves, if it can mean nothing else, and otherwise
// notes that it was left.
func (d *Draft) follow(o lineage.Occurrence) {
	ref := plan.Ref{Target: o.Written, At: o.At, Link: o.Form == lineage.AsLink}
	renamed, frozen := d.nameAfter(o.Target) != o.Target.Name, d.isFrozen(o.In, o.At.Path, o.At.Span())
	switch o.Form {
	case lineage.AsLink, lineage.AsPath:
		switch written, changes := d.pathAfterMove(o.In, ref, o.Labelled); {
		case changes && written != "" && d.isUnambiguous(o) && !frozen:
			d.rewrite(o.In, ref, written)
		case changes:
			d.leave(o, frozen)
		}
	case lineage.AsKey:
		for _, field := range o.In.Stored.Fields {
			if id := d.idAfter(o); field.At == o.At && id != o.Written && (!o.In.NoHeader || o.In.Stored.HasBlock) {
				d.AddTo(o.In, edit.Set{Key: field.Key, Value: id})
			}
		}
	case lineage.AsID:
		switch id := d.idAfter(o); {
		case id == o.Written, !renamed && !strings.Contains(o.Written, "/"):
		case d.isUnambiguous(o) && !frozen:
			d.rewrite(o.In, ref, id)
		case o.In != o.Target:
			d.leave(o, frozen)
		}
	case lineage.AsFolder:
		// A link to a folder that moves whole is for [Draft.relink].
		doc := d.document(o.In, o.At.Path)
		relinked := doc != nil && ownsFolder(o.Target) && strings.HasSuffix(strings.TrimSuffix(doc.Text[:o.At.Start.Offset], "<"), "](")
		if !relinked && filepath.Dir(d.pathAfter(o.Target.Path)) != filepath.Dir(o.Target.Path) && d.pathAfter(o.At.Path) == o.At.Path {
			d.leave(o, frozen)
		}
	case lineage.AsNumber:
		number := func(name string) string { return strings.Join(strings.FieldsFunc(naming.Slug(name), isNoDigit), " ") }
		if number(d.nameAfter(o.Target)) != number(o.Target.Name) {
			d.leave(o, frozen)
		}
	}
}

func isNoDigit(r rune) bool { return r < '0' || r > '9' }

// isFrozen reports whether a plan's tool forbids others to change a span, as Kiro does a task's text.
func (d *Draft) isFrozen(n *lineage.Node, path string, span source.Span) bool {
	doc := d.document(n, path)
	return doc != nil && slices.ContainsFunc(doc.Frozen, span.Touches)
}

func (d *Draft) leave(o lineage.Occurrence, frozen bool) {
	if d.byPath[cmp.Or(o.File, o.Target.Path)] != nil {
		d.left = append(d.left, Left{o.At, o.Written, frozen})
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

// pathAfterMove is how a path must read to lead to the same file in the way it did before, and whether
// that is a change. It is "" for a path that leads elsewhere and only ends in a plan's name, unless
// a label vouches for it.
func (d *Draft) pathAfterMove(in *lineage.Node, ref plan.Ref, labelled bool) (rewritten string, changes bool) {
	found, written := in.Follow(ref), strings.ReplaceAll(ref.Target, `\`, "/")
	before := found.Path
	if before == "" {
		found.Node = in.Target(ref) // it may have gained a suffix
		before = found.Node.Path
	}
	target, here := d.pathAfter(before), filepath.Dir(d.pathAfter(ref.At.Path))
	folder, name := path.Split(written)
	switch {
	case found.Path == "" && filepath.Base(target) == filepath.Base(before):
		return "", false
	case folder == "" && in.Agent && found.Node != nil && found.Node.Agent, found.Path == "" && folder == "":
		rewritten = filepath.Base(target)
	case found.Path == "" && labelled:
		rewritten = strings.TrimSuffix(written, name) + filepath.Base(target)
	case found.Path == "":
		return "", true
	case strings.HasPrefix(written, "~/"):
		rewritten = "~/" + lineage.Relative(found.Base, target)
	case found.Base == "":
		rewritten = filepath.ToSlash(target)
	case found.Base == filepath.Dir(ref.At.Path):
		rewritten = lineage.Relative(here, target)
	default:
		rewritten = written[:len(written)-len(strings.TrimPrefix(written, "/"))] + lineage.Relative(found.Base, target)
	}
	if strings.HasPrefix(written, "./") && !strings.HasPrefix(rewritten, "../") && !strings.HasPrefix(rewritten, "./") {
		rewritten = "./" + rewritten
	}
	return rewritten, naming.Composed(path.Clean(rewritten)) != naming.Composed(path.Clean(written))
}

// rewrite writes a path or an id so that it reads back where it stands: escaped in a link, quoted in
// the header, and in backticks if prose would split it. The file keeps its place in time, on which
// derived parents depend.
func (d *Draft) rewrite(in *lineage.Node, ref plan.Ref, name string) {
	doc, at := d.document(in, ref.At.Path), ref.At.Span()
	if doc == nil {
		return
	}
	before, after := doc.Text[:at.Start], doc.Text[at.End:]
	switch {
	case ref.Link:
		if name = destination(name, before); strings.HasPrefix(at.In(doc.Text), "file:///") {
			name = "file:///" + strings.TrimPrefix(name, "/") // a Windows path has no slash before its drive
		}
	case doc.Header.Span.Contains(at.Start):
		name = inYAML(name, before, after)
	case !outline.IsPath(name) && !strings.HasSuffix(before, "[") && strings.Count(lineBefore(before), "`")%2 == 0:
		name = "`" + name + "`"
	}
	d.file(in, doc.Path).replace(at, name)
}

// destination spells a path for a link that starts after the given text. A quote would end an HTML attribute.
func destination(path, before string) string {
	if path = naming.LinkDestination(path); strings.TrimRight(before, `"'=`) != before {
		return strings.NewReplacer(`"`, "%22", "'", "%27").Replace(path)
	}
	return path
}

// inYAML spells a name that is all or part of a value, between the given texts.
func inYAML(name, before, after string) string {
	line := lineBefore(before)
	switch {
	case strings.Count(line, "'")%2 == 1:
		return strings.ReplaceAll(name, "'", "''")
	case strings.Count(line, `"`)%2 == 1:
		quoted := scalar(name, `"`)
		return quoted[1 : len(quoted)-1]
	case strings.HasSuffix(line, "[[") || strings.HasPrefix(after, " (") || strings.HasPrefix(after, "#"):
		return name
	case strings.Contains(line, "["):
		return listItem(name, "")
	}
	return scalar(name, "")
}

// lineBefore is the last line of a text, or the end of a very long one.
func lineBefore(text string) string {
	const longest = 2000
	text = text[max(0, len(text)-longest):]
	return text[strings.LastIndexAny(text, "\r\n")+1:]
}
