package analysis_test

import (
	"slices"
	"testing"

	"planls/analysis"
	"planls/analysis/plan"
	"planls/internal/plantest"
)

func withSteps(text string) *analysis.Parsed {
	p, _ := analysis.Parse(plan.File{Place: plan.Place{Path: "/p/plans/a.md", Source: plan.Project}, Text: "# A\n\n" + text, Beside: plantest.Alone{}})
	return p
}

func TestNextStep(t *testing.T) {
	for text, want := range map[string]string{
		"- [x] one\n- [-] two\n- [ ] three\r\n  wrapped\n\n  A note.\n":    "three wrapped",
		"- [ ] one\n- [/] two\n  - a detail\n":                             "two",
		"- [x] one\n":                                                      "",
		"## Open questions\n- [ ] Why?\n## Steps\n- [ ] Build\n":           "Build",
		"## Acceptance criteria\n- [ ] It works\n":                         "",
		"## Phase 1: A ✅\n- [ ] left\n## Phase 2: B\n- [ ] b\n":            "b",
		"## Phase 1: A\n- [ ] a\n## Phase 2: B\n**Status:** in progress\n": "Phase 2: B",
		"| Step | Done |\n|---|---|\n| Migrate it | [ ] |\n\nProse.\n":     "Migrate it",
	} {
		if got := withSteps(text).NextStep; got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestDepthsCountOnlySteps(t *testing.T) {
	steps := withSteps("- Server\n  - [ ] a\n    - note\n      - [ ] b\n    - [ ] c\n  - [ ] d\n- [ ] e\n").Doc.Boxes
	if got, want := plan.Depths(steps), []int{0, 1, 1, 0, 0}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
