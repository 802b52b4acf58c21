package briefing

import (
	"fmt"
	"slices"
	"strings"

	"planls/analysis/phased"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
)

// recitationLimit keeps small what is repeated before every tool call.
const recitationLimit = 2_000

// Task restores a planning-with-files plan in at most limit
// characters. The files should hide whatever lies outside the project.
func Task(t *phased.Task, files plan.Files, limit int) string {
	if notice := Withheld(t, files); notice != "" {
		return notice
	}
	preface := taskHeadline(t)
	if t.Attestation.Intact() {
		preface += "\nPlan-SHA256: " + t.Attestation.Actual
	}
	if files.Exists(t.Folder.File(phased.FindingsFile)) {
		preface += "\nResearch so far is in " + phased.FindingsFile + ", beside the plan."
	}
	history := excerpt{label: "ledger summary", text: t.LedgerSummary()}
	if ShowsLog(t) {
		log, _ := files.Text(t.Folder.File(phased.ProgressFile))
		history = tail(phased.ProgressFile, log)
	}
	return compose(preface, limit, append(essentials(t, limit), decisions(t, limit), history)...)
}

// ShowsLog reports whether the log beside a plan may be shown. No attestation covers it, so a
// run that nobody watches gets only the ledger's counts.
func ShowsLog(t *phased.Task) bool { return !t.Modes.Autonomous && !isWithheld(t) }

// Recitation is the short form of [Task] that goes before a tool call. Autonomous plans have none.
func Recitation(t *phased.Task, files plan.Files) string {
	if t.Modes.Autonomous {
		return ""
	}
	if notice := Withheld(t, files); notice != "" {
		return notice
	}
	return compose(taskHeadline(t), recitationLimit, essentials(t, recitationLimit)...)
}

func taskHeadline(t *phased.Task) string {
	headline := "[planls] ACTIVE PLAN: " + defuse(t.Plan().Path)
	if count := t.Reached(); count.Total > 0 {
		headline += fmt.Sprintf(" (%d/%d phases complete)", count.Complete, count.Total)
	}
	return headline
}

// essentials are the title, the goal, the next step and the work in hand.
func essentials(t *phased.Task, limit int) []excerpt {
	p := t.Plan()
	o := p.Doc.Outline
	body := source.Span{Start: p.Doc.Header.Span.End, End: len(o.Text)}
	var work excerpt
	if phase := t.Current(); phase != nil {
		work = sectionExcerpt(p, "current phase", phase.Section)
	} else if open := openSections(p); len(t.Phases) == 0 && len(open) > 0 {
		work = sectionExcerpt(p, "open steps", open[0])
	} else if len(t.Phases) == 0 {
		return []excerpt{{text: passage(o, body), share: limit / 2}} // there is no structure to go by
	}
	opening := excerpt{share: limit / 10}
	if t.Goal == nil && len(o.Headings) > 0 {
		// Without the section, a goal is most often a line under the title.
		body.End = o.Headings[0].Line.Start
		if p.Doc.Heading != nil {
			body.End = read.OwnBody(o, *p.Doc.Heading).End
		}
		opening.text = passage(o, body)
	} else if p.Doc.Heading != nil {
		opening.text = o.In(p.Doc.Heading.Line)
	}
	return []excerpt{opening, {text: written(t, t.Goal), share: limit / 6}, {text: written(t, t.NextStep), share: limit / 8}, work}
}

// written is a section without what the template left in it, or nothing if that is all it has.
func written(t *phased.Task, part *phased.Part) string {
	if part == nil {
		return ""
	}
	o, span := t.Plan().Doc.Outline, part.Body()
	for _, phase := range t.Phases {
		if span.Contains(phase.Span.Start) { // no heading of their own sets the phases apart
			span.End = phase.Span.Start
		}
	}
	var leftovers []source.Span
	authored := part.Lines
	for _, line := range o.LinesIn(read.OwnBody(o, part.Heading)) {
		if len(authored) > 0 && authored[0] == line {
			authored = authored[1:]
		} else {
			leftovers = append(leftovers, line.Span)
		}
	}
	if body := strings.TrimSpace(passage(o, span, leftovers...)); body != "" {
		return o.In(part.Line) + "\n" + body
	}
	return ""
}

// decisions are the last rows of the section's table, or else the last items of its list.
func decisions(t *phased.Task, limit int) excerpt {
	const recent = 3
	part, o := t.Decisions, t.Plan().Doc.Outline
	if part == nil {
		return excerpt{}
	}
	var entries []source.Span
	for _, table := range o.TablesIn(part.Body()) {
		for _, row := range table.Rows[1:] {
			if i := slices.IndexFunc(row, func(cell source.Span) bool { return !cell.Empty() }); i >= 0 {
				entries = append(entries, source.LineAt(o.Text, row[i].Start))
			}
		}
	}
	if len(entries) == 0 {
		for _, line := range o.LinesIn(part.Body()) {
			if continues := len(entries) > 0 && line.Depth > 0 && (!line.Item || line.Depth > 1); continues {
				entries[len(entries)-1].End = line.End
			} else {
				entries = append(entries, source.LineAt(o.Text, line.Start))
			}
		}
	}
	e := excerpt{label: "latest decisions", share: limit / 6, fromEnd: true}
	for _, entry := range entries[max(0, len(entries)-recent):] {
		e.text += passage(o, entry) + "\n"
	}
	return e
}
