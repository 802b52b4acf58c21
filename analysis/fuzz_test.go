package analysis_test

import (
	"testing"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/analysis/outline"
	"planls/analysis/plan"
	"planls/analysis/source"
	"planls/internal/plantest"
)

// places has one for each way that a file can be read.
var places = []plan.Place{
	{Path: "/home/.claude/plans/a-b.md", Source: plan.Claude, Agent: true},
	{Path: "/project/plans/a.md", Source: plan.Project, Root: "/project"},
	{Path: "/project/task_plan.md", Source: plan.Project, Root: "/project", Candidate: true},
	{Path: "/project/progress.md", Source: plan.Project, Root: "/project", Candidate: true},
	{Path: "/project/.claude/plans/a.md", Source: plan.Claude, Root: "/project"},
	{Path: "/project/.claude/plans/a-DONE.md", Source: plan.Claude, Root: "/project"},
}

func FuzzParse(f *testing.F) {
	for _, text := range plantest.Markdown() {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for i, place := range places {
			p, _ := analysis.Parse(plan.File{Place: place, Text: text, Beside: plantest.Alone{}})
			if p == nil {
				continue
			}
			if i == 0 {
				checkOutline(t, p.Doc.Outline)
			}
			for _, finding := range p.Fixable {
				inOrder(t, finding.Code, text, finding.At.Span())
				for _, fix := range finding.Fixes() {
					for _, w := range fix.Edits {
						if replace, ok := w.(edit.Replace); ok {
							inOrder(t, fix.Title, text, replace.Span)
						}
					}
				}
			}
		}
	})
}

func checkOutline(t *testing.T, o *outline.Outline) {
	parts := map[string][]source.Span{"comments": o.Comments}
	for _, h := range o.Headings {
		parts["headings"] = append(parts["headings"], h.Line, h.Text)
		inOrder(t, "a section", o.Text, h.Section, h.Body())
	}
	for _, line := range o.Lines {
		parts["lines"] = append(parts["lines"], line.Span)
	}
	for _, box := range o.Boxes {
		parts["boxes"] = append(parts["boxes"], box.Span, box.Text)
	}
	for _, table := range o.Tables {
		parts["tables"] = append(parts["tables"], table.Span)
		for _, row := range table.Rows {
			parts["cells"] = append(parts["cells"], row...)
		}
	}
	for _, path := range o.Paths {
		parts["paths"] = append(parts["paths"], path.Whole)
		inOrder(t, "a path", o.Text, path.Span)
	}
	for what, spans := range parts {
		inOrder(t, what, o.Text, spans...)
	}
}

// inOrder checks that spans lie in the text, none starting before the one that it follows.
func inOrder(t *testing.T, what, text string, spans ...source.Span) {
	from := 0
	for _, span := range spans {
		if span.Start < from || span.End < span.Start || span.End > len(text) {
			t.Fatalf("%s: %v in %q", what, spans, text)
		}
		from = span.Start
	}
}
