package read

import (
	"slices"
	"strings"
	"unicode"

	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// StatusLabels are the names under which authors state a status, in the languages seen in plans.
var StatusLabels = []string{
	"Status", "Final status", "Current status", "Overall status", "Plan status", "Implementation status",
	"Execution status", "Completion status", "Project status",
	"状态", "狀態", "当前状态", "实施状态", "执行状态", "任务状态", "计划状态", "完成状态",
	"ステータス", "状態", "状況", "実装状況", "進捗状況", "現在の状態", "상태", "Estado", "Statut", "Статус", "الحالة",
}

// statusLine finds the value of a status line above the first section, or of a Status section.
// Lower down, such a line describes a phase or something else altogether.
func statusLine(p *plan.Parsed) (source.Span, bool) {
	o := p.Doc.Outline
	preamble := o.Above(1)
	for _, h := range o.HeadingsIn(preamble) {
		if _, isPhase := PhaseOf(o, h); isPhase && !p.Doc.IsTitle(h) {
			preamble.End = h.Line.Start
			break
		}
	}
	if label, ok := FindStatusLine(o, preamble); ok {
		return label.Value, true
	}
	if value, ok := statusAmongFields(o, preamble); ok {
		return value, true
	}
	for _, h := range o.Headings {
		if h.Level > 2 && !preamble.Contains(h.Line.Start) {
			continue
		}
		if label, ok := StatusLabel(o, h.Text); ok && !label.Value.Empty() {
			return label.Value, true
		}
		if lines := o.LinesIn(OwnBody(o, h)); len(lines) > 0 && o.Says(h.Text, StatusLabels...) {
			return opensStatusSection(o, lines)
		}
		if h.Line.Start == preamble.End && (o.Says(h.Text, overviewNames...) || status.Said(o.In(h.Text)) == status.Complete && isShouted(o.In(h.Text))) {
			if label, ok := FindStatusLine(o, OwnBody(o, h)); ok {
				return label.Value, true
			}
		}
	}
	for _, line := range o.LinesIn(preamble) {
		if label, ok := o.Label(line.Span); ok && label.Is("Progress", "Overall progress", "进度", "進捗") {
			return label.Value, true
		}
	}
	return source.Span{}, false
}

// opensStatusSection finds the plan's status in the first of the lines under a Status heading.
func opensStatusSection(o *outline.Outline, lines []outline.Line) (source.Span, bool) {
	if label, ok := StatusLabel(o, lines[0].Span); ok {
		return label.Value, true
	}
	label, labelled := o.Label(lines[0].Span)
	if label.Is("Current", "Current state", "State", "Overall") {
		// Above "Target: Go", "Current: implemented in bash" describes the code.
		next, _ := o.Label(lines[min(1, len(lines)-1)].Span)
		return label.Value, isVerdict(o.In(label.Value)) && !next.Is("Target", "Goal", "Desired", "Proposed")
	}
	// A list there gives the state of its several items, not of the plan.
	several := len(lines) > 1 && (lines[1].Item && lines[0].Item || labelled)
	return lines[0].Span, !several && isVerdict(o.In(lines[0].Span))
}

// overviewNames head a first section that speaks of the whole plan.
var overviewNames = []string{"Overview", "Summary", "Metadata", "Meta", "Plan metadata", "概述", "概要", "基本信息"}

// saidInHeadings reads a title such as "Export (done)", or a heading such as "Implementation
// complete". With a step still open, that may only head a list of what must hold by then.
func saidInHeadings(doc *plan.Document) (status.Status, source.Span) {
	o := doc.Outline
	for _, h := range o.Headings {
		name := o.In(h.Text)
		switch {
		case doc.IsTitle(h):
			if said := saidInTitle(name); said != "" {
				return said, h.Text
			}
		case h.Level > 2:
		case mayAnnounce(name) && status.Announces(name) && !slices.ContainsFunc(doc.Boxes, plan.Step.IsOpen):
			return status.Complete, h.Text
		}
	}
	return "", source.Span{}
}

// mayAnnounce spares most headings a closer reading.
func mayAnnounce(heading string) bool {
	return !strings.ContainsAny(heading[:min(len(heading), len("Phase 1"))], "0123456789") && len(heading) > len("Context")
}

// saidInTitle reads a status that is set off at either end: "[WIP] Export", "Export — DONE".
func saidInTitle(title string) status.Status {
	if tag, _, closed := strings.Cut(title, "]"); closed && tag != "" && tag[0] == '[' {
		return status.SaidAlone(tag)
	}
	title = strings.TrimRight(strings.ReplaceAll(title, " - ", " — "), " ✅")
	i := strings.LastIndexFunc(title, opensStatus)
	if i <= 0 || title[i] > unicode.MaxASCII && !isShouted(title[i:]) {
		return "" // in "Order states — shipped" it is part of the name
	}
	return status.SaidAlone(title[i:])
}

func isShouted(text string) bool {
	return strings.Contains(text, "✅") || strings.ToUpper(text) == text
}

// isVerdict tells "Done, apart from the docs" from news such as "Implemented the parser today".
func isVerdict(line string) bool {
	const mostWords = 5
	clause := line[:strings.IndexAny(line+".", ".,;:(—–-")]
	return len(wordsOf(clause)) <= mostWords
}

// statusAmongFields finds a status beside other fields: in a line such as "Date: … | Status: …",
// or in a table with a row for each field.
func statusAmongFields(o *outline.Outline, within source.Span) (source.Span, bool) {
	for _, line := range o.LinesIn(within) {
		for field := range o.Fields(line.Span) {
			if label, ok := StatusLabel(o, field); ok {
				return label.Value, true
			}
		}
	}
	for _, table := range o.TablesIn(within) {
		for _, row := range table.Rows {
			if len(row) == 2 && o.Says(row[0], StatusLabels...) {
				return row[1], true
			}
		}
	}
	return source.Span{}, false
}

// FindStatusLine returns the first line within a span that is labelled as a status.
func FindStatusLine(o *outline.Outline, within source.Span) (outline.Label, bool) {
	for _, line := range o.LinesIn(within) {
		if label, ok := StatusLabel(o, line.Span); ok {
			return label, true
		}
	}
	return outline.Label{}, false
}

// StatusLabel reads a line, or a field of one, that is labelled as a status. A dash will do for the
// colon if a status follows it, unlike in "Status — shows the queue", and the label is not code.
func StatusLabel(o *outline.Outline, line source.Span) (outline.Label, bool) {
	label, ok := o.Label(line)
	if ok = ok && label.Is(StatusLabels...); ok || !statusSieve.mayOpen(o.In(line)) || strings.HasPrefix(o.In(line), "`") {
		return label, ok
	}
	label, ok = o.DashedLabel(line)
	return label, ok && label.Is(StatusLabels...) && (status.Said(o.In(label.Value)) != "" || status.Halted(o.In(label.Value)))
}
