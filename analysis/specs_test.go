package analysis_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"planls/analysis"
	"planls/analysis/convention"
	"planls/analysis/plan"
	"planls/internal/plantest"
)

// alike is some files that all hold one text.
type alike struct {
	plantest.Alone
	paths []string
	text  string
}

func (a alike) Exists(path string) bool { return slices.Contains(a.paths, path) }

func (a alike) Text(path string) (string, bool) {
	if !a.Exists(path) {
		return "", false
	}
	return a.text, true
}

func (a alike) Names(folder string) (names []string) {
	for _, path := range a.paths {
		if rest, ok := strings.CutPrefix(path, folder+string(filepath.Separator)); ok {
			name, _, _ := strings.Cut(rest, string(filepath.Separator))
			names = append(names, name)
		}
	}
	return names
}

// FuzzSpecTools gives one text to every file of each tool's plan, and expects every label within its file.
func FuzzSpecTools(f *testing.F) {
	for _, text := range plantest.Markdown() {
		if strings.Contains(text, "Requirement") || strings.Contains(text, "T00") || strings.Contains(text, "Story") || strings.Contains(text, "depends_on") {
			f.Add(text)
			f.Add(strings.ReplaceAll(text[:len(text)*2/3], "\n", "\r"))
		}
	}
	plans := [][]string{
		{"specs/001-a/tasks.md", "specs/001-a/spec.md", ".specify"},
		{"openspec/changes/a/tasks.md", "openspec/changes/a/specs/b/spec.md", "openspec/specs/b/spec.md", "openspec/changes/a/.openspec.yaml"},
		{".kiro/specs/a/tasks.md", ".kiro/specs/a/requirements.md", ".kiro/specs/a/design.md"},
		{"conductor/tracks/a/plan.md"},
		{"docs/superpowers/plans/a.md"},
		{".planning/phases/01-a/01-01-PLAN.md", ".planning/ROADMAP.md", ".planning/REQUIREMENTS.md"},
		{"docs/stories/1-1-a.md", "docs/stories/sprint-status.yaml"},
	}
	f.Fuzz(func(t *testing.T, text string) {
		root := filepath.FromSlash("/project")
		for _, names := range plans {
			files := alike{text: text}
			for _, name := range names {
				files.paths = append(files.paths, filepath.Join(root, name))
			}
			place := plan.Place{Path: filepath.Join(root, names[0]), Root: root, Source: plan.Project}
			p, _ := analysis.Parse(plan.File{Place: place, Text: text, Beside: files})
			citer, ok := p.Reading.(convention.Citer)
			if !ok {
				continue
			}
			for _, l := range citer.Labels(files) {
				if l.Span.Start > l.Span.End || l.Span.End > len(text) || !strings.Contains(text, l.Says()) {
					t.Errorf("%s: %s is at %v", names[0], l.ID, l.Span)
				}
			}
		}
	})
}
