package bmad

import (
	"strings"

	"planls/analysis/check"
	"planls/analysis/cite"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/analysis/status"
)

var (
	// "2. Given…", "**AC2 — name**" or "### AC 2: name"
	criterion    = source.Pattern(`^(?:[-#* ]|\[.\])*AC[-# ]*(\d+[a-z]?)\b`)
	numberedItem = source.Pattern(`^\**(\d+)[.)]`)
	citationList = source.Pattern(`\((ACs?)[-:# ]*\d(?:[-–,#\d a-z]|AC)*\)`)
	cited        = source.Pattern(`(\d+[a-z]?)(?:[-–](?:AC|#)?(\d+))?`)
	placeholder  = source.Pattern("(?:^|[^`$=])(\\{\\{[a-z]+(?:_[a-z]+)+\\}\\})")
)

// Labels implements [convention.Citer].
func (s *story) Labels(plan.Files) (labels cite.Labels) {
	doc := s.Doc
	like := cite.Label{ID: cite.ID{Kind: "acceptance criterion"}, Doc: doc}
	criteria, _ := section(doc, "Acceptance Criteria")
	var numbered cite.Labels
	for piece := range doc.Outline.Prose(criteria.Section) {
		line := source.LineAt(doc.Text, piece.Start)
		labels, numbered = append(labels, cite.Find(like, criterion(), line)...), append(numbered, cite.Find(like, numberedItem(), line)...)
	}
	if len(labels) == 0 {
		labels = numbered
	}
	for i, l := range labels {
		labels[i].Span = source.LineAt(doc.Text, l.Span.Start)
	}
	for _, list := range cite.InProse(like, "(AC", citationList()) {
		if like.Role = cite.Mentions; isInStep(list) {
			like.Role = cite.Cites
		}
		for _, l := range cite.Find(like, cited(), list.Span) {
			if whole := strings.TrimRight(l.Name, "abcdefgh"); whole != l.Name { // 2b is a clause of 2
				l.Name, l.Role = whole, cite.Mentions
			}
			labels = append(labels, l)
		}
	}
	return labels
}

func isInStep(l cite.Label) bool {
	step, ok := l.Step()
	return ok && step.Line.Touches(l.Span)
}

// Check implements [convention.Reading].
func (s *story) Check(r *check.Report) {
	s.checkState(r)
	check.Labels(r, s.Labels(nil))
	if s.Declared.Status != status.Partial {
		return
	}
	for _, l := range cite.InProse(cite.Label{Doc: s.Doc}, "{{", placeholder()) {
		l.Span.Start = l.Span.End - len(l.Name)
		r.For(check.PlaceholderLeft).Add(l.Span, "work has begun, but '%s' was never filled in", l.Name)
	}
}
