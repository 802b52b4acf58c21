package phased

import (
	"slices"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/status"
)

// Set implements [convention.Setter]. It never reopens a phase that is complete, since that is the
// only record of the work.
func (t *Task) Set(to convention.Setting, _ plan.Files) (edits []edit.Edit, _ error) {
	if to.Status == "" {
		return nil, nil
	}
	left := t.all(func(p *Phase) bool { return p.Stated != status.Complete })
	switch {
	case len(left) == 0:
	case to.Status == status.Complete:
		for _, p := range left {
			edits = append(edits, t.SetStatus(p, status.Complete).Edits...)
		}
		if last := t.Phases[len(t.Phases)-1]; slices.ContainsFunc(t.namedAsCurrent(), func(m mention) bool { return slices.Contains(left, m.phase) }) {
			edits = append(edits, t.writeCurrent(last, " ("+Token(status.Complete)+")")...)
		}
	case t.Count.Complete > 0:
	case to.Status == status.Partial && t.InProgress() == nil:
		edits = t.SetStatus(left[0], status.Partial).Edits
	case to.Status == status.NotStarted:
		for _, p := range t.all(func(p *Phase) bool { return p.Stated == status.Partial }) {
			edits = append(edits, t.SetStatus(p, status.NotStarted).Edits...)
		}
	}
	return append(edits, read.Restate(t.plan, to.Status)...), nil
}

// Leave implements [convention.Leaver].
func (t *Task) Leave(files plan.Files) []edit.Edit {
	if root := t.Folder.Root(); t.Folder.ID() != "" && pointedAt(root, files) == t.Folder.ID() {
		return ClearPointer(root).Edits
	}
	return nil
}
