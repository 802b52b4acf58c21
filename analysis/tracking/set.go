package tracking

import (
	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/status"
)

// Set implements [convention.Setter]. It changes the suffix, and appends the block that goes with it.
func (rec *record) Set(to convention.Setting, _ plan.Files) (edits []edit.Edit, err error) {
	if to.Status != "" {
		edits = read.Restate(rec.Parsed, to.Status)
	}
	s := rec.stateFor(to)
	if s == rec.state {
		return edits, nil
	}
	stem, _ := rec.cutMisspeltSuffix()
	edits = append(edits, rec.renameTo(stem, s).Edits...)
	if rec.last != nil && rec.last.state == s {
		return edits, nil
	}
	appended, err := convention.Append(rec.Doc.Text, rec.writeBlock(s, convention.Marking{Now: to.Now}))
	return append(edits, appended), err
}

// stateFor is the state that a setting leaves the plan in.
func (rec *record) stateFor(to convention.Setting) *state {
	switch {
	case to.Status == status.Complete:
		return done
	case to.Status == status.Superseded, to.Intent == status.Abandoned:
		return abandoned
	case rec.state == done && to.Status != "", rec.state == abandoned && to.Intent != "":
		return active
	case rec.state == abandoned && to.Status != "" && rec.Stored.Status() == status.Superseded:
		return active
	}
	return rec.state
}
