package codeactions

import (
	"cmp"
	"fmt"
	"slices"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/status"
)

// declare notes what the plan's own word is to say. A status and an intent are settled together, since
// one suffix may stand for both.
func (f *fileDraft) declare(e edit.Declare) {
	if e.Key == plan.KeyStatus {
		f.declared.Status = status.Status(e.Value)
	} else {
		f.declared.Intent = status.Intent(e.Value)
	}
}

// restate edits each plan's own word for what is being set, such as its status line. That does not
// count as work on the plan.
func (d *Draft) restate() {
	for _, f := range slices.Clone(d.order) {
		if f.declared == (convention.Setting{}) || d.err != nil {
			continue
		}
		edits, err := d.restatement(f)
		if err != nil {
			d.fail(fmt.Errorf("cannot edit %s: %w", f.path, err))
			return
		}
		for _, e := range edits {
			if r, ok := e.(edit.Replace); ok {
				d.file(f.node, cmp.Or(r.Path, f.path)).replace(r.Span, r.Text)
			} else {
				d.AddTo(f.node, e)
			}
		}
	}
}

func (d *Draft) restatement(f *fileDraft) (edits []edit.Edit, _ error) {
	p, err := d.ws.Open(f.node)
	if err != nil {
		return nil, err
	}
	to := f.declared
	if setter, ok := p.Parsed.Reading.(convention.Setter); ok {
		to.Now, f.hasOwnWord = d.ws.Now(), true
		return setter.Set(to, d.ws)
	}
	if to.Status == "" && to.Intent != status.Abandoned && p.Implied == status.Abandoned { // it is taken up again
		if to.Status = p.Plan.Status().Status; to.Status == status.Unknown {
			to.Status = status.NotStarted
		}
	}
	if p.NoHeader || to.Status == "" {
		return nil, nil
	}
	if path := read.WithoutDoneSuffix(p.Path); path != p.Path && !p.Agent && (to.Status == status.NotStarted || to.Status == status.Partial) {
		edits = append(edits, edit.Move{To: path})
	}
	return append(edits, read.Restate(p.Parsed.Parsed, to.Status)...), nil
}

// unsetRedundant takes back what need not be stored, since the plan will say it by itself.
func (d *Draft) unsetRedundant(f *fileDraft) (edits []edit.Edit) {
	if !f.hasOwnWord {
		return nil
	}
	after := d.preview(f.node, true)
	if after == nil {
		return nil
	}
	if s := f.declared.Status; s != "" && after.Status().Status == s {
		edits = append(edits, edit.Unset{Key: plan.KeyStatus}, edit.Unset{Key: plan.KeyPinned})
	}
	if intent := f.declared.Intent; intent != "" && after.Intent() == intent {
		edits = append(edits, edit.Unset{Key: plan.KeyIntent})
	}
	return edits
}

// preview reads a plan's own files, without the state file, as they are or as the draft would leave
// them. It returns nil if they are no plan.
func (d *Draft) preview(n *lineage.Node, changed bool) *analysis.Parsed {
	files, place := plan.Files(d.ws), n.Place
	if changed {
		files, place.Path = drafted{d.ws, d}, d.pathAfter(n.Path)
	}
	text, _ := files.Text(place.Path)
	p, _ := analysis.Parse(plan.File{Place: place, Text: text, ModTime: n.ModTime, Beside: files})
	return p
}

// drafted lays a draft's replacements and moves over the files.
type drafted struct {
	plan.Files
	draft *Draft
}

func (v drafted) Exists(path string) bool {
	return v.draft.arriving[path] != nil || v.Files.Exists(path)
}

func (v drafted) Text(path string) (string, bool) {
	if f := cmp.Or(v.draft.byPath[path], v.draft.arriving[path]); f != nil {
		text, err := f.replaced()
		return text, err == nil
	}
	return v.Files.Text(path)
}

// CanMark says why a plan cannot be marked with a state.
func CanMark(n *lineage.Node) error {
	if marker, ok := analysis.ConventionOf(n.Plan).(convention.Marker); ok {
		return marker.CanMark(n.Plan)
	}
	return fmt.Errorf("'%s' has a status rather than a state; use planls set %s --status STATUS", n.ID(), n.ID())
}

// Mark gives the edits that put a plan in a state. Asked outright, it also marks a plan
// that is only named as a convention's plans are.
func Mark(p *analysis.Open, marking convention.Marking) ([]edit.Edit, error) {
	if p.Unreadable != "" {
		return nil, fmt.Errorf("cannot read %s: %s", p.Path, p.Unreadable)
	}
	for _, c := range analysis.Conventions {
		if marker, ok := c.(convention.Marker); ok && !p.NoHeader && marker.Admits(p.Plan) {
			return marker.Mark(p.Parsed.Parsed, marking)
		}
	}
	if err := CanMark(p.Node); err != nil {
		return nil, err
	}
	return analysis.ConventionOf(p.Plan).(convention.Marker).Mark(p.Parsed.Parsed, marking)
}
