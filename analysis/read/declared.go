package read

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/header"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

// StatusLabels are the names under which authors state a status, in the languages seen in plans.
var StatusLabels = []string{
	"Status", "Final status", "Current status", "Overall status", "Plan status", "Implementation status",
	"状态", "狀態", "当前状态", "ステータス", "상태", "Estado", "Statut", "Статус", "الحالة",
}

// readDeclared takes the first statement of the author's that has a plain meaning.
func readDeclared(p *plan.Plan) {
	whole := p.TitleAt.Span()
	if _, ending := plan.SplitName(p.Path); strings.HasPrefix(ending, "-DONE") || strings.HasPrefix(ending, ".done") {
		declare(p, status.Complete, plan.FromSuffix, whole)
		return
	}
	for _, key := range [...]string{"status", "state"} {
		if entry := foreignEntry(p, key); entry != nil && declare(p, status.Said(entry.Value), plan.FromFrontmatter, entry.Span) {
			return
		}
	}
	if value, ok := statusLine(p); ok && declare(p, status.Said(value.In(p.Doc.Text)), plan.FromStatusLine, value) {
		return
	}
	if inDoneFolder(p) {
		declare(p, status.Complete, plan.FromFolder, whole)
	}
}

// foreignEntry finds a top-level key, in any letter case, that was not already read as stored.
func foreignEntry(p *plan.Plan, key string) *header.Entry {
	entries := p.Doc.Header.Entries
	for i := range slices.Backward(entries) {
		legacy := key == plan.KeyStatus && entries[i].Key == key && p.Agent && status.Status(entries[i].Value).Valid()
		if strings.EqualFold(entries[i].Key, key) && !legacy {
			return &entries[i]
		}
	}
	return nil
}

// statusLine finds the value of a status line above the first section, or of a Status section.
// Lower down, such a line describes a phase or something else altogether.
func statusLine(p *plan.Plan) (source.Span, bool) {
	o := p.Doc.Outline
	preamble := o.Above(1)
	for _, h := range o.HeadingsIn(preamble) {
		if _, isPhase := ReadPhaseHeading(o, h); isPhase && !p.Doc.IsTitle(h) {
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
		label, labelled := o.Label(h.Text)
		if h.Level > 2 && !preamble.Contains(h.Line.Start) {
			continue
		}
		if labelled && label.Is(StatusLabels...) && !label.Value.Empty() {
			return label.Value, true
		}
		if lines := o.LinesIn(OwnBody(o, h)); len(lines) > 0 && o.Says(h.Text, StatusLabels...) {
			if label, ok := FindStatusLine(o, lines[0].Span); ok {
				return label.Value, true
			}
			// A list there gives the state of its several items, not of the plan.
			_, labelled := o.Label(lines[0].Span)
			several := len(lines) > 1 && (lines[1].Item && lines[0].Item || labelled)
			return lines[0].Span, !several && isVerdict(o.In(lines[0].Span))
		}
	}
	return source.Span{}, false
}

// isVerdict tells "Done, apart from the docs" from news such as "Implemented the parser today".
func isVerdict(line string) bool {
	const mostWords = 3
	clause := line[:strings.IndexAny(line+".", ".,;:(—–-")]
	return len(wordsOf(clause)) <= mostWords
}

// statusAmongFields finds a status beside other fields: in a line such as "Date: … | Status: …",
// or in a table with a row for each field.
func statusAmongFields(o *outline.Outline, within source.Span) (source.Span, bool) {
	for _, line := range o.LinesIn(within) {
		for field := range o.Fields(line.Span) {
			if label, ok := o.Label(field); ok && label.Is(StatusLabels...) {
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
		if label, ok := o.Label(line.Span); ok && label.Is(StatusLabels...) {
			return label, true
		}
	}
	return outline.Label{}, false
}

// inDoneFolder looks at the file's own folder and the one above it, within its project.
func inDoneFolder(p *plan.Plan) bool {
	folder := filepath.Dir(p.Path)
	for range 2 {
		if p.Agent || folder == p.Root {
			break
		}
		switch strings.ToLower(filepath.Base(folder)) {
		case "done", "complete", "completed":
			return true
		case "plans":
			return false
		}
		folder = filepath.Dir(folder)
	}
	return false
}

// declare takes a status that the author states. "Superseded" is never derived, so it becomes
// a claim for the user to adopt.
func declare(p *plan.Plan, said status.Status, from string, at source.Span) bool {
	if said == status.Superseded && len(p.Labelled(plan.Replacement)) == 0 {
		relateOrClaim(p, plan.Replacement, source.At(at.End))
	}
	if said.Rank() >= 0 {
		p.Declared = plan.Signal{Status: said, From: from, At: p.Range(at)}
	}
	return said.Rank() >= 0
}
