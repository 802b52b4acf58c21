package phased

import (
	"fmt"
	"slices"
	"strings"

	"planls/analysis/briefing"
	"planls/analysis/convention"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
)

// recitationLimit keeps small what is repeated before every tool call.
const recitationLimit = 2_000

// Brief implements [convention.Briefer].
func (t *Task) Brief(r convention.BriefRequest) (b convention.Briefing) {
	history := briefing.Excerpt{Label: "ledger summary", Text: t.LedgerSummary()}
	if log := t.Folder.File(ProgressFile); t.modes.Autonomous || t.isWithheld() {
		b.Hides = []string{log} // no attestation covers it, so a run that nobody watches gets only the ledger's counts
	} else {
		text, _ := r.Files.Text(log)
		history = briefing.Tail(ProgressFile, withoutComments(text))
	}
	if b.Text = t.withheldNotice(r.Files); b.Text != "" {
		b.Warns = true
		return b
	}
	b.Guarded = !t.modes.Unguarded && !guardIsOff(r.Getenv)
	if lost := describeLoss(t.plan.Lost(r.Shown), "ticked step"); b.Guarded && lost != "" {
		b.Text, b.Warns = "[planls] PLAN REGRESSED: it has lost "+lost+" since it was last shown. Another session may have overwritten it.\n", true
	}
	preface, limit := t.headline(r.Active), r.Limit-briefing.Length(b.Text)
	if t.Attestation.Intact() {
		preface += "\nPlan-SHA256: " + t.Attestation.Actual
	}
	if r.Files.Exists(t.Folder.File(FindingsFile)) {
		preface += "\nResearch so far is in " + FindingsFile + ", beside the plan."
	}
	b.Text += briefing.Compose(preface, limit, append(t.essentials(limit), r.Landed, t.latestDecisions(limit), history)...)
	return b
}

// withoutComments parses a log only if it may have one, since this runs at every prompt.
func withoutComments(log string) string {
	if strings.Contains(log, "<!--") {
		if doc, err := read.Document(ProgressFile, log); err == nil {
			return briefing.Passage(doc.Outline, source.Span{End: len(log)})
		}
	}
	return log
}

// Recite implements [convention.Reciter]. Autonomous plans are not recited.
func (t *Task) Recite(files plan.Files) string {
	if t.modes.Autonomous {
		return ""
	}
	if notice := t.withheldNotice(files); notice != "" || t.plan.IsOver() {
		return notice
	}
	return briefing.Compose(t.headline(true), recitationLimit, t.essentials(recitationLimit)...)
}

func (t *Task) headline(active bool) string {
	headline := "[planls] PLAN: " + briefing.Defuse(t.plan.Path)
	if active {
		headline = "[planls] ACTIVE PLAN: " + briefing.Defuse(t.plan.Path)
	}
	if count := t.Reached(); count.Total > 0 {
		headline += fmt.Sprintf(" (%d/%d phases complete)", count.Complete, count.Total)
	}
	return headline
}

// essentials are the title, the goal, the next step and the work in hand.
func (t *Task) essentials(limit int) []briefing.Excerpt {
	p, o := t.plan, t.outline
	body := source.Span{Start: p.Doc.Header.Span.End, End: len(o.Text)}
	var work briefing.Excerpt
	if phase := t.Current(); phase != nil {
		work = briefing.Section(p, "current phase", phase.Section)
	} else if open := briefing.OpenSections(p); len(t.Phases) == 0 && len(open) > 0 {
		work = briefing.Section(p, "open steps", open[0])
	} else if len(t.Phases) == 0 {
		return []briefing.Excerpt{{Text: briefing.Passage(o, body), Share: limit / 2}} // there is no structure to go by
	}
	opening := briefing.Excerpt{Share: limit / 10}
	if t.goal == nil && len(o.Headings) > 0 {
		// Without the section, a goal is most often a line under the title.
		body.End = o.Headings[0].Line.Start
		if p.Doc.Heading != nil {
			body.End = read.OwnBody(o, *p.Doc.Heading).End
		}
		opening.Text = briefing.Passage(o, body)
	} else if p.Doc.Heading != nil {
		opening.Text = o.In(p.Doc.Heading.Line)
	}
	return []briefing.Excerpt{opening, {Text: t.written(t.goal), Share: limit / 6}, {Text: t.written(t.nextStep), Share: limit / 8}, work}
}

// written is a section without what the template left in it, or nothing if that is all it has.
func (t *Task) written(section *templateSection) string {
	if section == nil {
		return ""
	}
	o, span := t.outline, section.Body()
	for _, phase := range t.Phases {
		if span.Contains(phase.Span.Start) { // no heading of their own sets the phases apart
			span.End = phase.Span.Start
		}
	}
	if body := strings.TrimSpace(briefing.Passage(o, span, section.leftovers...)); body != "" {
		return o.In(section.Line) + "\n" + body
	}
	return ""
}

// latestDecisions are the last rows of the section's table, or else the last items of its list.
func (t *Task) latestDecisions(limit int) briefing.Excerpt {
	const recent = 3
	section, o := t.decisions, t.outline
	if section == nil {
		return briefing.Excerpt{}
	}
	var entries []source.Span
	for _, table := range o.TablesIn(section.Body()) {
		for _, row := range table.Rows[1:] {
			if i := slices.IndexFunc(row, func(cell source.Span) bool { return !cell.Empty() }); i >= 0 {
				entries = append(entries, source.LineAt(o.Text, row[i].Start))
			}
		}
	}
	if len(entries) == 0 {
		for _, line := range o.LinesIn(section.Body()) {
			if continues := len(entries) > 0 && line.Depth > 0 && (!line.Item || line.Depth > 1); continues {
				entries[len(entries)-1].End = line.End
			} else {
				entries = append(entries, source.LineAt(o.Text, line.Start))
			}
		}
	}
	e := briefing.Excerpt{Label: "latest decisions", Share: limit / 6, FromEnd: true}
	for _, entry := range entries[max(0, len(entries)-recent):] {
		e.Text += briefing.Passage(o, entry) + "\n"
	}
	return e
}

// withheldNotice stands in for a plan which its attestation does not cover.
// It is empty if the plan may be shown.
func (t *Task) withheldNotice(files plan.Files) string {
	const remedy = "Only its owner can release it, by reviewing it and running `planls attest`.\n"
	switch a := t.Attestation; {
	case a.Broken():
		if !files.Exists(a.Path) {
			a.Expected = "" // it leads out of the project, perhaps to a key that looks like a hash
		}
		return fmt.Sprintf("[planls] PLAN TAMPERED: %s has changed since it was attested, so it is withheld.\nexpected=%s\nactual=%s\n%s",
			briefing.Defuse(t.plan.Path), a.Claimed(), a.Actual, remedy)
	case t.isWithheld():
		return fmt.Sprintf("[planls] The mode of %s requires attested plan text, so it is withheld.\n%s", briefing.Defuse(t.plan.Path), remedy)
	}
	return ""
}

func (t *Task) isWithheld() bool {
	return t.Attestation.Broken() || t.modes.Autonomous && t.Attestation.Missing()
}

// Explain implements [convention.Briefer].
func (t *Task) Explain(files plan.Files, getenv func(string) string) []convention.Remark {
	mode, fate := "legacy", "restored at each prompt"
	if t.modes.Gated {
		mode = "gated"
	} else if t.modes.Autonomous {
		mode = "autonomous"
	}
	if t.plan.IsOver() {
		fate = "restored only when a session starts, since no work is left"
	}
	switch {
	case t.Attestation.Broken():
		fate = "withheld, since it has changed since it was attested (review it, then planls attest)"
	case t.isWithheld():
		fate = "withheld, since it is not attested (review it, then planls attest)"
	case t.Attestation.Intact():
		fate = "attested, and " + fate
	}
	remarks := []convention.Remark{{Detail: t.Count.Fraction() + " phases complete, " + mode + " mode; " + fate, Fault: t.isWithheld()}}
	if caveat := ScriptsCaveat(t.Folder, files, getenv); caveat != "" {
		remarks = append(remarks, convention.Remark{Subject: string(Source), Detail: caveat})
	}
	return remarks
}
