// Package bmad is the convention of the BMAD method. A plan is one story's file. Its state is kept
// twice: in a status line, and under the file's name in sprint-status.yaml.
package bmad

import (
	"path/filepath"
	"slices"
	"strings"

	"planls/analysis/check"
	"planls/analysis/convention"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/read"
	"planls/analysis/source"
)

// Source is the source of these plans.
const Source plan.Source = "bmad"

var (
	// 1-2-name, 1b-2a-name, se1-2-name, or the older 1.2.name.
	storyName = source.Pattern(`^(?:story-)?(?:[a-z]*\d{1,3}[a-z]?|[a-z]+)[-.]\d{1,3}[a-z]?[-.]`)
	specName  = source.Pattern(`^(?:tech-)?spec-`)
	storyHead = source.Pattern(`^(?i:Story) [\w.-]+(?::| [-–—]) *`)
	frozen    = source.Pattern(`(?s)<frozen-after-approval.*?(?:</frozen-after-approval>|$)`)
)

// Convention implements [convention.Convention].
type Convention struct{}

// Source implements [convention.Convention].
func (Convention) Source() plan.Source { return Source }

// Checks implements [convention.Convention].
func (Convention) Checks() []*check.Check { return nil }

// Layout implements [convention.Convention].
func (Convention) Layout() convention.Layout {
	return convention.Layout{
		InProject: []string{"_bmad-output/implementation-artifacts/*.md", "_bmad-output/implementation-artifacts/stories/*.md", "docs/stories/*.md"},
		Folders:   []string{"_bmad-output/implementation-artifacts"},
		Owned:     []string{"implementation-artifacts/**/[0-9]*.md"},
		Unmovable: "sprint-status.yaml knows a BMAD story by its file's name, and there is no archive",
	}
}

// MayClaim implements [convention.Convention].
func (Convention) MayClaim(path string) bool {
	dir, name := filepath.Split(path)
	dir = strings.TrimRight(dir, `/\`)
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
func (Convention) Claim(p *plan.Parsed, beside plan.Files) convention.Reading {
	s := &story{Parsed: p, own: ownRecord(p.Doc)}
	tasks, hasTasks := section(p.Doc, "Tasks")
	isSpec := specName().MatchString(filepath.Base(p.Path)) && s.own.doc != nil
	if !isSpec {
		s.readSprint(beside)
	}
	if s.sprint.doc == nil && !isSpec && (!storyHead().MatchString(p.Title) || s.own.doc == nil && !hasTasks) {
		return nil
	}
	read.Adopt(p, Source)
	if title := p.Doc.Header.Text("title"); isSpec && title != "" {
		p.Title = strings.Clone(source.Printable(source.Clip(title, 500)))
	} else if title := storyHead().ReplaceAllString(p.Title, ""); title != "" {
		p.Title = title
	} else {
		p.Title = source.Printable(p.Name)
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
