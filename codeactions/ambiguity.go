package codeactions

import (
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"planls/analysis/lineage"
	"planls/analysis/naming"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A name of this many words is a codename or has a date, and nothing else is called so.
const distinctive = 3

// otherThings are the words that show a name in backticks to be something other than a plan.
var otherThings = strings.Fields(`package crate module library dependency branch service binary command script flag
	option folder directory repo repository component function job container image install import run add npm`)

// isUnambiguous reports whether an occurrence can mean nothing but its target.
func (d *Draft) isUnambiguous(o lineage.Occurrence) bool {
	doc, at := d.document(o.In, o.At.Path), o.At.Span()
	if doc == nil || o.Labelled || strings.ContainsAny(o.Written, `/\`) {
		return doc != nil
	}
	words, before, after := naming.WordCount(o.Target.Name), doc.Text[:at.Start], doc.Text[at.End:]
	mine, theirs := o.In.Project(), o.Target.Project()
	elsewhere := mine != theirs && (o.In.Root != o.Target.Root || mine != "" && theirs != "")
	switch {
	case elsewhere && words < distinctive:
		return false
	case o.Form == lineage.AsLink, doc.Header.Span.Contains(at.Start), strings.HasSuffix(before, "[["), isTextOfLinkTo(o, doc):
		return true
	case o.Form == lineage.AsPath:
		return words >= distinctive && !d.hasNamesake(o, "") || words > 1 && !d.hasNamesake(o, "", "docs", "doc")
	case !strings.HasSuffix(before, "`") || !strings.HasPrefix(after, "`"):
		return strings.HasSuffix(before, "[") && words >= distinctive
	case naming.WordCount(o.Written) >= distinctive:
		return true
	}
	const nearby = 60
	left, _ := strings.CutSuffix(lineBefore(before[max(0, len(before)-nearby):]), "`")
	right, _, _ := strings.Cut(after[1:min(len(after), nearby)], "\n")
	around := strings.FieldsFunc(strings.ToLower(left+" "+right), func(r rune) bool { return !unicode.IsLetter(r) })
	isOtherThing := func(word string) bool { return slices.Contains(otherThings, strings.TrimSuffix(word, "s")) }
	return strings.HasPrefix(right, " plan") || strings.HasSuffix(strings.ToLower(left), "plan ") ||
		!slices.ContainsFunc(around, isOtherThing) && !d.hasNamesake(o, "", "src", "packages", "crates", "apps", "libs", "services", "node_modules")
}

// hasNamesake reports whether one of some folders of the project holds something else of the written name.
func (d *Draft) hasNamesake(o lineage.Occurrence, folders ...string) bool {
	root := o.In.Root
	if root == "" {
		root = o.In.Trace().Dir
	}
	return root != "" && slices.ContainsFunc(folders, func(folder string) bool {
		path := filepath.Join(root, folder, o.Written)
		return path != o.File && d.ws.Exists(path)
	})
}

// isTextOfLinkTo reports whether a name is the text of a link to its own target, as in [a.md](a.md).
func isTextOfLinkTo(o lineage.Occurrence, doc *plan.Document) bool {
	const longestText = 300
	start := o.At.Span().Start
	return slices.ContainsFunc(doc.Outline.PathsIn(source.Span{Start: start - longestText, End: start}), func(link outline.Path) bool {
		return link.Link && link.Whole.Contains(start) && o.In.Target(plan.Ref{Target: link.Target, At: o.At}) == o.Target
	})
}
