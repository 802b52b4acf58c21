package codeactions

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/source"
)

// A Workspace is the view of the files from which a change is worked out.
type Workspace interface {
	plan.Files
	// Graph holds the plans.
	Graph() *lineage.Graph
	// Expand gives a plan its document, if it has none.
	Expand(*lineage.Node)
	// Confine refuses a change to a project's file that really lies outside the project.
	Confine(root string, file *FileChange) error
}

// Apply works out the change that applies edits about one plan. The plan may be nil if they
// only concern other files.
func Apply(ws Workspace, n *lineage.Node, edits ...edit.Edit) (Change, error) {
	d := NewDraft(ws)
	d.Add(n, edits...)
	return d.Change()
}

// A Draft gathers edits about any number of plans into one change.
type Draft struct {
	ws    Workspace
	plans map[*lineage.Node]*planDraft
	order []*planDraft
	files Change // those that are not plans
	err   error

	outsiders    map[string]*lineage.Node // other Markdown files whose links may follow a move
	outsideMoves map[string]string        // files and folders that someone else is moving, and where to
}

type planDraft struct {
	node         *lineage.Node
	doc          *plan.Document
	replacements []edit.Replace
	fields       []edit.Edit // for the header, in order
	moveTo       string
	worked       bool // its text changes by more than references that follow a move
}

// NewDraft starts an empty change.
func NewDraft(ws Workspace) *Draft {
	return &Draft{ws: ws, plans: map[*lineage.Node]*planDraft{}, outsiders: map[string]*lineage.Node{}}
}

// Add takes edits about a plan. Any error is kept for [Draft.Change].
func (d *Draft) Add(n *lineage.Node, edits ...edit.Edit) {
	for _, w := range edits {
		if d.err == nil {
			d.err = d.add(n, w)
		}
	}
}

func (d *Draft) add(n *lineage.Node, w edit.Edit) error {
	switch w := w.(type) {
	case edit.On:
		other := d.ws.Graph().At(w.Path)
		if other == nil {
			return fmt.Errorf("%s is not a plan", w.Path)
		}
		d.Add(other, w.Edits...)
		return d.err
	case edit.Create:
		return cmp.Or(d.addFile(n, &FileChange{Path: w.Path, After: w.Text, Created: true}), d.refuseExisting(w.Path))
	case edit.Write:
		if before, exists := d.ws.Text(w.Path); !exists || before != w.Text {
			return d.addFile(n, &FileChange{Path: w.Path, Before: before, After: w.Text, Created: !exists})
		}
	case edit.Remove:
		if before, exists := d.ws.Text(w.Path); exists {
			return d.addFile(n, &FileChange{Path: w.Path, Before: before, Removed: true})
		}
	case edit.Tell: // for whoever has a user to tell
	case edit.Move:
		d.of(n).moveTo = w.To
		if filepath.Dir(w.To) != filepath.Dir(n.Path) {
			if err := d.ws.Confine(n.Root, &FileChange{Path: w.To, Created: true}); err != nil {
				return err
			}
		}
		if !strings.EqualFold(w.To, n.Path) { // some file systems would find the file itself
			return d.refuseExisting(w.To)
		}
	case edit.Replace:
		p := d.of(n)
		p.replacements, p.worked = append(p.replacements, w), true
	default:
		if c := analysis.ConventionOf(n.Plan); c != nil && !n.Stored.HasBlock {
			return fmt.Errorf("'%s' is a %s plan, which has no frontmatter; use %s", n.ID(), n.Source, c.Instead)
		}
		d.of(n).fields = append(d.of(n).fields, w)
	}
	return nil
}

// addFile keeps the files beside a plan within its project, since a cloned repository can link
// their names to anything. The plan may be nil.
func (d *Draft) addFile(n *lineage.Node, file *FileChange) error {
	d.files = append(d.files, file)
	if n == nil {
		return d.ws.Confine("", file)
	}
	return d.ws.Confine(n.Root, file)
}

func (d *Draft) refuseExisting(path string) error {
	if d.ws.Exists(path) {
		return fmt.Errorf("%s already exists", path)
	}
	return nil
}

func (d *Draft) of(n *lineage.Node) *planDraft {
	if d.plans[n] == nil {
		d.ws.Expand(n)
		d.plans[n] = &planDraft{node: n, doc: n.Doc}
		d.order = append(d.order, d.plans[n])
	}
	return d.plans[n]
}

// Change finishes the draft. Files that would stay as they are do not appear in it.
func (d *Draft) Change() (Change, error) {
	if d.err == nil {
		d.followMoves()
	}
	if d.err != nil {
		return nil, d.err
	}
	var change Change
	for _, p := range d.order {
		after, err := p.text()
		if err != nil {
			return nil, fmt.Errorf("cannot edit %s: %w", p.node.Path, err)
		}
		if after != p.doc.Text || p.moveTo != "" {
			change = append(change, &FileChange{
				Path: p.node.Path, MoveTo: p.moveTo, Before: p.doc.Text, After: after, Bookkeeping: !p.worked,
			})
		}
	}
	return append(change, d.files...), nil
}

func (p *planDraft) text() (string, error) {
	switch {
	case p.doc == nil:
		return "", errors.New("it is no longer there")
	case p.node.Unreadable != "":
		return "", errors.New(p.node.Unreadable)
	}
	text, ending := p.doc.Text, source.Ending(p.doc.Text)
	if len(p.replacements) > 0 {
		slices.SortStableFunc(p.replacements, func(a, b edit.Replace) int { return a.Span.Start - b.Span.Start })
		var edited strings.Builder
		done := 0
		for _, r := range slices.Compact(p.replacements) {
			if r.Span.Start < done {
				return "", errors.New("two edits overlap")
			}
			edited.WriteString(text[done:r.Span.Start])
			edited.WriteString(strings.ReplaceAll(r.Text, "\n", ending))
			done = r.Span.End
		}
		text = edited.String() + text[done:]
	}
	if len(p.fields) == 0 {
		return text, nil
	}
	return EditHeader(text, p.node.Agent, p.fields...)
}
