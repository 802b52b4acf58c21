package phased

import (
	"strings"
	"time"

	"planls/analysis/edit"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// Actions offers a phase's operations anywhere in that phase, and the plan's at its title.
func (t *Task) Actions(doc *plan.Document, at source.Span, files plan.Files, now time.Time) []edit.Fix {
	if doc != t.plan.Doc {
		return nil
	}
	if p := t.first(func(p *Phase) bool { return p.Span.Contains(at.Start) || p.Heading.Touches(at) || p.at.Touches(at) }); p != nil {
		return t.phaseActions(p, now)
	}
	if doc.InHead(at) {
		return t.planActions(files)
	}
	return nil
}

func (t *Task) phaseActions(p *Phase, now time.Time) (offers []edit.Fix) {
	if p.Stated != status.Complete && t.After(p) != nil {
		offers = append(offers, t.Advance(p))
	}
	for _, s := range Statuses {
		if s != p.Stated {
			offers = append(offers, t.SetStatus(p, s))
		}
	}
	// Only a plan that keeps a ledger, or is meant to, has any use for an entry.
	if p.Stated == status.Complete && (t.Modes.Autonomous || len(t.ledgers) > 0) {
		entry := t.Record(Entry{Event: "phase_complete", Phase: p.Number, Summary: p.Title}, now)
		offers = append(offers, edit.Offer("Record in the ledger that "+p.String()+" is complete", entry))
	}
	return offers
}

func (t *Task) planActions(files plan.Files) (offers []edit.Fix) {
	if p := t.InProgress(); p != nil {
		offers = append(offers, t.Advance(p))
	}
	if t.Folder.CanBeChosen() && pointedAt(t.Folder.Root(), files) != t.Folder.ID() {
		offers = append(offers, Use(t.Folder))
	}
	if !t.Attestation.Intact() {
		offers = append(offers, t.Attestation.Attest())
	}
	if !t.Attestation.Missing() {
		offers = append(offers, edit.Offer("Show the attested hash", edit.Tell(t.Attestation.Expected)), t.Attestation.Clear())
	}
	if len(t.ledgers) > 0 {
		offers = append(offers, edit.Offer("Show the ledger summary", edit.Tell(strings.Join(t.ledgerFacts(), "; "))))
	}
	return offers
}
