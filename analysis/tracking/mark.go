package tracking

import (
	"fmt"
	"slices"
	"time"

	"planls/analysis/convention"
	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// States implements [convention.Marker].
func (tool) States() []convention.State {
	why := func(label string) convention.Prompt { return convention.Prompt{Name: "reason", Label: label} }
	commits := convention.Prompt{Name: "commits", Label: "Commits, as in a1b2c3d - Add the encoder", List: true}
	results := convention.Prompt{Name: "results", Label: "What was done"}
	needs := convention.Prompt{Name: "needs", Label: "What would unblock it", List: true}
	return []convention.State{
		{Name: done.name, Meaning: "Every task is carried out and the result is accepted.", Prompts: []convention.Prompt{commits, results}},
		{Name: blocked.name, Meaning: "Something outside the plan stops it.", Prompts: []convention.Prompt{why("Why it is blocked"), needs}},
		{Name: abandoned.name, Meaning: "It is no longer wanted, or another plan took its place.", Prompts: []convention.Prompt{why("Why it is abandoned")}},
		{Name: partial.name, Meaning: "Some tasks remain. The plan stays active.", Prompts: []convention.Prompt{why("Why it is unfinished"), results}},
	}
}

var markable = []*state{done, blocked, abandoned, partial}

// CanMark implements [convention.Marker].
func (tool) CanMark(p *plan.Plan) error {
	if s := splitName(p.Path).state; s != active {
		return fmt.Errorf("'%s' is already %s, which is final; start a new plan, or reopen this one by setting its status", p.Name, s.name)
	}
	return nil
}

// Admits leaves alone a plan whose status is kept in its header.
func (tool) Admits(p *plan.Plan) bool {
	return !p.Agent && !p.Stored.HasBlock && datePrefix(splitName(p.Path).stem) != ""
}

// Mark implements [convention.Marker].
func (tool) Mark(p *plan.Parsed, m convention.Marking) ([]edit.Edit, error) {
	i := slices.IndexFunc(markable, func(s *state) bool { return s.name == m.State })
	rec, s := readRecord(p), markable[i]
	for _, number := range m.Finished {
		if !slices.ContainsFunc(rec.tasks(), func(task plan.Section) bool { return rec.numberOf(task) == number }) {
			return nil, fmt.Errorf("the plan has no task %s", number)
		}
	}
	appended, err := convention.Append(p.Doc.Text, rec.writeBlock(s, m))
	if err != nil {
		return nil, fmt.Errorf("cannot mark %s: %w", p.Path, err)
	}
	if s == partial {
		return []edit.Edit{appended}, nil
	}
	stem, _ := rec.cutMisspeltSuffix()
	return append(rec.renameTo(stem, s).Edits, appended), nil
}

// Actions offers the states at the title and on the last line. An editor cannot ask for a reason
// there, so a placeholder stands in for it.
func (rec *record) Actions(doc *plan.Document, at source.Span, _ plan.Files, now time.Time) (offers []edit.Fix) {
	if rec.state != active || doc.IsBlank() || !doc.InHead(at) && !doc.AtEnd(at) {
		return nil
	}
	for _, s := range markable {
		title := "Mark plan " + s.name
		if s == partial {
			title = "Record partial progress"
		}
		if edits, err := Convention.Mark(rec.Parsed, convention.Marking{State: s.name, Placeholders: true, Now: now}); err == nil {
			offers = append(offers, edit.Offer(title, edits...))
		}
	}
	return offers
}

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
