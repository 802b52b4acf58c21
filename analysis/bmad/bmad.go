// Package bmad is the convention of the BMAD method. A plan is one story's file. Its state is kept
// twice: in a status line, and under the file's name in sprint-status.yaml.
package bmad

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/cite"
	"planls/analysis/convention"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
	"planls/analysis/status"
)

var (
	// 1-2-name, 1b-2a-name, se1-2-name, or the older 1.2.name.
	storyName = source.Pattern(`^(?:story-)?(?:[a-z]*\d{1,3}[a-z]?|[a-z]+)[-.]\d{1,3}[a-z]?[-.]`)
	specName  = source.Pattern(`^(?:tech-)?spec-`)
	storyHead = source.Pattern(`^(?i:Story) [\w.-]+(?::| [-–—]) *`)
	frozen    = source.Pattern(`(?s)<frozen-after-approval.*?(?:</frozen-after-approval>|$)`)

	// "2. Given…", "**AC2 — name**" or "### AC 2: name"
	criterion    = source.Pattern(`^(?:[-#* ]|\[.\])*AC[-# ]*(\d+[a-z]?)\b`)
	numberedItem = source.Pattern(`^\**(\d+)[.)]`)
	citationList = source.Pattern(`\((ACs?)[-:# ]*\d(?:[-–,#\d a-z]|AC)*\)`)
	cited        = source.Pattern(`(\d+[a-z]?)(?:[-–](?:AC|#)?(\d+))?`)
	placeholder  = source.Pattern("(?:^|[^`$=])(\\{\\{[a-z]+(?:_[a-z]+)+\\}\\})")
)

// Convention reads these plans.
var Convention = tool{convention.NewTraits("bmad", convention.Layout{
	InProject: []string{"_bmad-output/implementation-artifacts/*.md", "_bmad-output/implementation-artifacts/stories/*.md", "docs/stories/*.md"},
	Folders:   []string{"_bmad-output/implementation-artifacts"},
	Owned:     []string{"implementation-artifacts/**/[0-9]*.md"},
	Unmovable: "sprint-status.yaml knows a BMAD story by its file's name, and there is no archive",
})}

type tool struct{ convention.Traits }

// MayClaim implements [convention.Convention].
func (tool) MayClaim(path string) bool {
	dir, name := filepath.Dir(path), filepath.Base(path)
	if strings.HasSuffix(dir, "implementation-artifacts") {
		return specName().MatchString(name) || isStoryName(name)
	}
	return strings.HasSuffix(dir, "stories") && isStoryName(name)
}

func isStoryName(name string) bool {
	return storyName().MatchString(name) && !strings.HasPrefix(name, "epic-")
}

// A story is one file, with its records of state.
type story struct {
	*plan.Parsed
	own, sprint record
	broken      *plan.Document // a status file with a fault
	tracked     bool           // there is a status file
}

// Claim implements [convention.Convention]. A file that the sprint does not list must look like a
// story, since notes on one are named like it.
func (t tool) Claim(p *plan.Parsed, beside plan.Files) convention.Reading {
	s := &story{Parsed: p, own: ownRecord(p.Doc)}
	tasks, hasTasks := section(p.Doc, "Tasks")
	isSpec := specName().MatchString(filepath.Base(p.Path)) && s.own.doc != nil
	if !isSpec {
		s.readSprint(beside)
	}
	if s.sprint.doc == nil && !isSpec && (!storyHead().MatchString(p.Title) || s.own.doc == nil && !hasTasks) {
		return nil
	}
	read.Adopt(p, t.Source())
	p.Title = cmp.Or(storyHead().ReplaceAllString(p.Title, ""), source.Printable(p.Name))
	if title := p.Doc.Header.Text("title"); isSpec && title != "" {
		p.Title = strings.Clone(source.Printable(source.Clip(title, 500)))
	}
	for _, m := range frozen().FindAllStringIndex(p.Doc.Text, -1) {
		p.Doc.Frozen = append(p.Doc.Frozen, source.Span{Start: m[0], End: m[1]})
	}
	steps := slices.DeleteFunc(read.Steps(p.Doc, tasks.Section), func(step plan.Step) bool {
		return slices.ContainsFunc(p.Doc.Frozen, step.Line.Touches)
	})
	read.Choose(p.Doc, steps)
	for i := range p.Doc.Sections {
		p.Doc.Sections[i].Named = true
	}
	p.Measure(plan.FromBoxes, steps, tasks.Line)
	s.declare()
	return s
}

// section finds the first heading below the title that starts with a word or two.
func section(doc *plan.Document, start string) (outline.Heading, bool) {
	for _, h := range doc.Outline.Headings {
		if name := doc.Outline.Name(h); h.Level > 1 && len(name) >= len(start) && strings.EqualFold(name[:len(start)], start) {
			return h, true
		}
	}
	return outline.Heading{}, false
}

// Labels implements [convention.Citer].
func (s *story) Labels(plan.Files) (labels cite.Labels) {
	doc := s.Doc
	like := cite.Like(doc, "acceptance criterion", cite.Defines)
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
		like.Role = cite.Mentions
		if step, ok := list.Step(); ok && step.Line.Touches(list.Span) {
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
