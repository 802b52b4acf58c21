package codeactions

import (
	"cmp"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/analysis/header"
	"planls/analysis/lineage"
	"planls/analysis/plan"
)

// A Workspace is the view of the files from which a change is worked out.
type Workspace interface {
	plan.Files
	// Graph holds the plans.
	Graph() *lineage.Graph
	// Open reads the text behind a plan's summary.
	Open(*lineage.Node) (*analysis.Open, error)
	// IsOpen reports whether an editor holds a file, and so will give it a new time when it saves.
	IsOpen(path string) bool
	// Confine refuses a change to a project's file that really lies outside the project.
	Confine(root string, file *FileChange) error
	// StateFile is the path of a project's state file, or with an empty root of the user's.
	StateFile(root string) string
	// WouldFind reports whether a plan's leading file would be found at a path.
	WouldFind(path string) bool
	// FilesBelow lists the files at or below a path. It refuses links and special files.
	FilesBelow(folder string) ([]string, error)
	Now() time.Time
}

// Apply works out the change for edits to one plan. The plan may be nil if they only concern other files.
func Apply(ws Workspace, p *analysis.Open, edits ...edit.Edit) (Change, error) {
	d := NewDraft(ws)
	d.Add(p, edits...)
	return d.Change()
}

// A Draft gathers edits to any number of plans into one change.
type Draft struct {
	ws     Workspace
	opened map[*lineage.Node]*plan.Documents
	byPath map[string]*fileDraft
	order  []*fileDraft
	whole  Change // files that are created, removed or written whole
	left   []Left
	err    error

	arriving     map[string]*fileDraft // the files that move, by their new paths
	outsideMoves map[string]string     // files and folders that someone else is moving, and where to
}

// NewDraft starts an empty change.
func NewDraft(ws Workspace) *Draft {
	return &Draft{ws: ws, opened: map[*lineage.Node]*plan.Documents{}, byPath: map[string]*fileDraft{}, arriving: map[string]*fileDraft{}}
}

// Add takes edits that were made from a plan's text. Any error is kept for [Draft.Change].
func (d *Draft) Add(p *analysis.Open, edits ...edit.Edit) {
	if p == nil {
		d.addAt(nil, "", edits)
		return
	}
	d.opened[p.Node] = p.Documents
	d.AddTo(p.Node, edits...)
}

// AddTo is [Draft.Add] for edits that were made from a plan's summary.
func (d *Draft) AddTo(n *lineage.Node, edits ...edit.Edit) { d.addAt(n, n.Path, edits) }

func (d *Draft) addAt(n *lineage.Node, path string, edits []edit.Edit) {
	for _, e := range edits {
		if d.err == nil {
			d.fail(d.add(n, path, e))
		}
	}
}

func (d *Draft) fail(err error) { d.err = cmp.Or(d.err, err) }

func (d *Draft) add(n *lineage.Node, path string, e edit.Edit) error {
	switch e := e.(type) {
	case edit.On:
		other := d.ws.Graph().At(e.Path)
		if other == nil {
			return fmt.Errorf("%s is not a plan", e.Path)
		}
		d.addAt(other, e.Path, e.Edits)
	case edit.Create:
		return cmp.Or(d.addWhole(n, &FileChange{Path: e.Path, After: e.Text, Created: true}), d.refuseExisting(e.Path))
	case edit.Write:
		if before, exists := d.ws.Text(e.Path); !exists || before != e.Text {
			err := d.addWhole(n, &FileChange{Path: e.Path, Before: before, After: e.Text, Created: !exists})
			if err == nil && !exists && d.ws.Exists(e.Path) {
				return fmt.Errorf("will not write %s: it cannot be read, or is past the size limit", e.Path)
			}
			return err
		}
	case edit.Remove:
		if before, exists := d.ws.Text(e.Path); exists {
			return d.addWhole(n, &FileChange{Path: e.Path, Before: before, Removed: true})
		}
	case edit.Tell: // for whoever has a user to tell
	case edit.Move:
		return d.move(n, cmp.Or(e.From, path), e.To)
	case edit.Replace:
		f := d.file(n, cmp.Or(e.Path, path))
		f.replace(e.Span, e.Text)
		f.worked = true
	case edit.Declare:
		d.file(n, n.Path).declare(e)
	default:
		f := d.file(n, n.Path)
		f.fields = append(f.fields, e)
	}
	return nil
}

func (d *Draft) move(n *lineage.Node, from, to string) error {
	f := d.file(n, from)
	if other := d.arriving[to]; other != nil && other != f {
		return fmt.Errorf("%s and %s would both be moved to %s", other.path, from, to)
	}
	f.moveTo, d.arriving[to] = to, f
	if filepath.Dir(to) != filepath.Dir(from) {
		_, isLink := d.ws.FilesBelow(from) // it would turn into a copy of its target
		if err := cmp.Or(isLink, d.ws.Confine(n.Root, &FileChange{Path: to, Created: true})); err != nil {
			return err
		}
	}
	if strings.EqualFold(to, from) { // some file systems would find the file itself
		return nil
	}
	return d.refuseExisting(to)
}

// addWhole keeps the files beside a plan within its project, since a cloned repository can link
// their names to anything. The plan may be nil.
func (d *Draft) addWhole(n *lineage.Node, file *FileChange) error {
	d.whole = append(d.whole, file)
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

// Change finishes the draft. Files that would stay as they are do not appear in it.
func (d *Draft) Change() (Change, error) {
	for _, step := range []func(){d.restate, d.followMoves, d.relink, d.updateStateFiles} {
		if d.err == nil {
			step()
		}
	}
	if d.err != nil {
		return nil, d.err
	}
	var change Change
	for _, f := range d.order {
		if f.path == f.node.Path && (f.worked || len(f.fields) > 0 && d.ws.IsOpen(f.path)) && header.Parse(f.text).Unsafe == "" {
			f.fields = append(f.fields, f.node.HoldPlace()...)
		}
		after, err := f.edited()
		if err != nil {
			return nil, fmt.Errorf("cannot edit %s: %w", f.path, err)
		}
		if after != f.text || f.moveTo != "" {
			change = append(change, &FileChange{
				Path: f.path, MoveTo: f.moveTo, Before: f.text, After: after, Bookkeeping: !f.worked,
				Unattests: f.node.Attested && f.path == f.node.Path && after != f.text,
			})
		}
	}
	if len(change) > 0 {
		change[0].Left = d.left
	}
	return append(change, d.whole...), nil
}
