package tracking

import (
	"slices"
	"strings"
	"time"

	"planls/analysis/calendar"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

// A record is a plan together with what its name and blocks say.
type record struct {
	*plan.Parsed
	fileName
	outline  *outline.Outline
	blocks   []*block
	last     *block // the last with a final state, or nil if the plan was reopened since
	own      *block // that one, if it agrees with the plan's suffix
	partials []*block
}

func readRecord(p *plan.Parsed) *record {
	rec := &record{Parsed: p, fileName: splitName(p.Path), outline: p.Doc.Outline, blocks: readBlocks(p.Doc.Outline)}
	for _, b := range rec.blocks {
		switch b.state {
		case partial:
			rec.partials = append(rec.partials, b)
		case active:
			rec.last = nil
		default:
			rec.last = b
		}
	}
	if rec.last != nil && rec.last.state == rec.state {
		rec.own = rec.last
	}
	return rec
}

func (rec *record) fill() {
	rec.Source, rec.NoHeader, rec.OwnState, rec.State = Source, true, true, rec.state.name
	// A block that a later one took back announces nothing.
	if slices.ContainsFunc(rec.blocks, func(b *block) bool { return b.state == done && b != rec.last && b.Text == rec.Declared.At.Span() }) {
		rec.Declared = plan.Signal{}
	}
	rec.readProject()
	rec.readCommits()
	rec.readProgress()
	if rec.state == active {
		return
	}
	if rec.state == abandoned {
		rec.Implied = status.Abandoned
	}
	rec.Ending = &plan.Ending{}
	if days := calendar.DaysMeant(rec.endDate().text(rec.outline)); len(days) == 1 {
		rec.Ending.Day = days[0]
	}
	if b := rec.own; b != nil {
		rec.Ending.By, rec.Ending.Reason = b.fields[author].text(rec.outline), b.fields[reason].text(rec.outline)
		rec.readReplacements(b.fields[replacements])
	}
}

// endDate is the field that dates the plan's state. A completion date may stand
// anywhere, since the original verifier appends one without a block.
func (rec *record) endDate() (found field) {
	if b := rec.own; b != nil {
		found = b.fields[date]
	}
	if rec.state != done || found.filled() {
		return found
	}
	o := rec.outline
	for _, line := range o.Lines {
		if label, _ := o.Label(line.Span); label.Is(done.label(date)) && !found.filled() {
			found = newField(o, line.Span, label)
		}
	}
	return found
}

func (rec *record) readReplacements(listed field) {
	const most = 20 // each is looked for among all the plan's references
	for _, value := range listed.values[:min(len(listed.values), most)] {
		if text := rec.outline.In(value); !isPlaceholder(text) && !isNone(text) {
			read.Relate(rec.Parsed, plan.Replacement, value)
		}
	}
}

func isNone(value string) bool {
	first, _, _ := strings.Cut(strings.ToLower(strings.Trim(value, "()*_. ")), " ")
	return read.IsNone(first)
}

// ownSteps lists the boxes outside the partial blocks, which only repeat them as of some day.
func (rec *record) ownSteps() (steps []plan.Step) {
	from := 0
	for _, b := range rec.partials {
		steps = append(steps, read.StepsIn(rec.Doc, source.Span{Start: from, End: b.Section.Start})...)
		from = b.Section.End
	}
	return append(steps, read.StepsIn(rec.Doc, source.Span{Start: from, End: len(rec.outline.Text)})...)
}

// guessedDay stands in for a date that the plan does not give.
func (rec *record) guessedDay() string { return rec.ModTime.Format(time.DateOnly) }
