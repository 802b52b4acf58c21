package phased

import (
	"strings"
	"time"
	"unicode"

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
	if p.Stated == status.Complete && (t.modes.Autonomous || len(t.ledgers) > 0) {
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

// Complete suggests the statuses in place of the first word of a phase's status line.
func (t *Task) Complete(doc *plan.Document, offset int) (source.Span, []plan.Choice) {
	line := source.LineAt(doc.Text, offset)
	phase := t.first(func(phase *Phase) bool { return !phase.line.Empty() && line.Contains(phase.line.Start) })
	if doc != t.plan.Doc || phase == nil || offset < phase.value.Start {
		return source.Span{}, nil
	}
	word := source.At(offset)
	if !phase.value.Empty() {
		word = source.Span{Start: phase.value.Start, End: phase.value.End - len(strings.TrimLeftFunc(t.outline.In(phase.value), isNotSpace))}
	}
	if offset > word.End {
		return source.Span{}, nil
	}
	space := ""
	if isNotSpace(rune(doc.Text[word.Start-1])) {
		space = " "
	}
	choices := make([]plan.Choice, len(Statuses))
	for i, s := range Statuses {
		choices[i] = plan.Choice{Value: space + Token(s), Label: Token(s), Detail: s.Meaning()}
	}
	return word, choices
}

func isNotSpace(r rune) bool { return !unicode.IsSpace(r) }
