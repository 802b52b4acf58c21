package codeactions

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A fileDraft is what is to happen to one of a plan's files.
type fileDraft struct {
	node         *lineage.Node
	path, text   string
	replacements []TextEdit
	fields       []edit.Edit // for the header, in order
	entry        []edit.Edit // for the state file, likewise
	moveTo       string
	worked       bool // its text changes by more than references that follow a move

	declared   convention.Setting // what the plan's own word is to say
	hasOwnWord bool
}

// documents opens a plan once, so that all its edits are made from one text.
func (d *Draft) documents(n *lineage.Node) []*plan.Document {
	if d.opened[n] == nil {
		p, err := d.ws.Open(n)
		if err != nil {
			d.fail(err)
			return nil
		}
		d.opened[n] = p.Documents
	}
	return d.opened[n].All()
}

// document is one of a plan's Markdown files, or nil if it cannot be read.
func (d *Draft) document(n *lineage.Node, path string) *plan.Document {
	for _, doc := range d.documents(n) {
		if doc.Path == path {
			return doc
		}
	}
	return nil
}

func (d *Draft) file(n *lineage.Node, path string) *fileDraft {
	if d.byPath[path] == nil {
		d.byPath[path] = &fileDraft{node: n, path: path, text: d.textOf(n, path)}
		d.order = append(d.order, d.byPath[path])
	}
	return d.byPath[path]
}

// textOf reads one of a plan's files, or one beside it that is no Markdown of its own.
func (d *Draft) textOf(n *lineage.Node, path string) (text string) {
	readable := false
	if doc := d.document(n, path); doc != nil {
		text, readable = doc.Text, n.Unreadable == ""
	} else if !n.HasFile(path) {
		d.fail(d.ws.Confine(n.Root, &FileChange{Path: path}))
		text, readable = d.ws.Text(path)
	}
	if !readable {
		d.fail(fmt.Errorf("cannot edit %s: %s", path, cmp.Or(n.Unreadable, "it cannot be read")))
	}
	return text
}

func (f *fileDraft) replace(span source.Span, text string) {
	f.replacements = append(f.replacements, TextEdit{span, text})
}

func (f *fileDraft) edited() (string, error) {
	text, err := f.replaced()
	if err != nil || len(f.fields) == 0 {
		return text, err
	}
	return EditHeader(text, f.node.Agent, f.fields...)
}

func (f *fileDraft) replaced() (string, error) {
	slices.SortStableFunc(f.replacements, func(a, b TextEdit) int { return a.Span.Start - b.Span.Start })
	var edited strings.Builder
	done, ending := 0, source.Ending(f.text)
	for _, r := range slices.Compact(slices.Clone(f.replacements)) {
		if r.Span.Start < done {
			return "", errors.New("two edits overlap")
		}
		edited.WriteString(f.text[done:r.Span.Start])
		edited.WriteString(strings.ReplaceAll(r.Text, "\n", ending))
		done = r.Span.End
	}
	return edited.String() + f.text[done:], nil
}
