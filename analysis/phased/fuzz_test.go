package phased_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"planls/analysis"
	"planls/analysis/edit"
	"planls/analysis/lineage"
	"planls/analysis/phased"
	"planls/analysis/plan"
	"planls/analysis/status"
	"planls/codeactions"
	"planls/internal/plantest"
)

// alone is a workspace with nothing beside the plan.
type alone struct{ plantest.Alone }

func (alone) Graph() *lineage.Graph                      { return nil }
func (alone) Open(*lineage.Node) (*analysis.Open, error) { return nil, errors.ErrUnsupported }

func (alone) IsOpen(string) bool                  { return false }
func (alone) WouldFind(string) bool               { return false }
func (alone) FilesBelow(string) ([]string, error) { return nil, nil }

func (alone) StateFile(string) string                       { return "" }
func (alone) Now() time.Time                                { return time.Time{} }
func (alone) Confine(string, *codeactions.FileChange) error { return nil }

func parse(text string) *analysis.Parsed {
	p, _ := analysis.Parse(plan.File{Place: plan.Place{Path: "/project/.planning/sample/task_plan.md"}, Text: text, Beside: alone{}})
	return p
}

func apply(t *testing.T, p *analysis.Parsed, fix edit.Fix) *analysis.Parsed {
	t.Helper()
	change, err := codeactions.Apply(alone{}, p.Among(&lineage.Node{Plan: p.Plan}), fix.Edits...)
	if err != nil {
		t.Fatalf("%s: %v, in:\n%s", fix.Title, err, p.Doc.Text)
	}
	if len(change) == 0 {
		return p
	}
	return parse(change[0].After)
}

func statuses(p *analysis.Parsed) (all []status.Status) {
	for _, phase := range p.Reading.(*phased.Task).Phases {
		all = append(all, phase.Stated)
	}
	return all
}

// randomPlan mixes the ways in which phases, statuses and look-alikes are written.
func randomPlan(seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 0))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	families := [][]string{
		{"### Phase %d: Work", "### Phase %d: Work [complete]", "### Phase %d [pending]", "### phase %d", "### **Phase %d: Work**", "### ✅ Phase %d"},
		{"## Phase %d — Work", "## Phase %d (done)", "## **Phase %d** [in_progress]", "## Phase %d | **Status:** Done"},
		{"### 阶段 %d：工作", "### 第%d阶段", "### 阶段 %d [complete]"},
		{"### Step %d: Work", "### Task %d"},
		{"- [x] Phase %d: Work", "- [ ] **Phase %d**\n  - [x] a step", "- [/] Phase %d"},
		{"%d. Work — done", "%d. [pending] Work"},
		{"| %d | Work | done |", "| Phase %d | Work | |", "|%d|||", "| %d | Work |", "| %d", "| %d | |"},
	}
	headings := families[random.IntN(len(families))]
	parts := []string{"# Plan\n\n", pick("", "**Status:** in_progress\n\n", "## Current Phase\nPhase 2\n\n"), "## Phases\n\n"}
	if headings[0][0] == '|' {
		parts = append(parts, "| Phase | Name | Status |\n|-|-|-|\n")
	}
	for i := range 1 + random.IntN(4) {
		parts = append(parts, fmt.Sprintf(pick(headings...), i+1)+"\n")
		if headings[0][0] != '#' {
			continue
		}
		parts = append(parts, pick("", "\n", "- [x] a step\n", "- [ ] a step\n", "Some prose.\n\n"))
		if random.IntN(4) > 0 {
			parts = append(parts, pick("- **Status:** ", "**Status:** ", "Status: ", "**Status**: ", "**状态：** ")+
				pick("complete", "pending", "in_progress", "Done (today)", "`in progress`", "[complete]", "✅", "blocked")+"\n")
		}
		parts = append(parts, pick("", "", "\n", "\n#### Phase notes\n", "\n```\n### Phase 9\n**Status:** complete\n```\n", "\nThen write [complete].\n\n"))
	}
	text := strings.Join(parts, "")
	return strings.ReplaceAll(pick(text, strings.TrimSpace(text)), "\n", pick("\n", "\r\n"))
}

func addSeeds(f *testing.F) {
	for seed := range uint64(300) {
		f.Add(seed)
	}
}

// The fixes for a plan's form change no status, and end with the scripts counting what a reader does.
func FuzzFixesSettle(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, seed uint64) {
		const mostRounds = 12
		p := parse(randomPlan(seed))
		for range mostRounds {
			i := slices.IndexFunc(p.Findings, func(f plan.Finding) bool { return f.Code == "phase-miscounted" || f.Code == "phase-status-unreadable" })
			if task := p.Reading.(*phased.Task); i < 0 {
				if task.Count.Total > 0 && task.Script != task.Count {
					t.Fatalf("no finding, but the scripts count %v and a reader %v in:\n%s", task.Script, task.Count, p.Doc.Text)
				}
				return
			}
			fix := p.Fixable[i].Fixes()[0]
			fixed := apply(t, p, fix)
			if choosesStatus := strings.HasPrefix(fix.Title, "Mark"); !choosesStatus && !slices.Equal(statuses(p), statuses(fixed)) {
				t.Fatalf("%s changed %q to %q:\n%s\n\n%s", fix.Title, statuses(p), statuses(fixed), p.Doc.Text, fixed.Doc.Text)
			}
			p = fixed
		}
		t.Fatalf("still has %v:\n%s", p.Findings, p.Doc.Text)
	})
}

func FuzzSetStatusChangesOnePhase(f *testing.F) {
	addSeeds(f)
	f.Fuzz(func(t *testing.T, seed uint64) {
		p := parse(randomPlan(seed))
		task := p.Reading.(*phased.Task)
		for i := range task.Phases {
			for _, s := range phased.Statuses {
				want, changed := statuses(p), apply(t, p, task.SetStatus(task.Phases[i], s))
				if want[i] = s; !slices.Equal(statuses(changed), want) {
					t.Fatalf("got %q, want %q:\n%s\n\n%s", statuses(changed), want, p.Doc.Text, changed.Doc.Text)
				}
			}
		}
	})
}

// BenchmarkLargePlans reads plans at the size limit in which every line is at fault. Work that is
// not linear shows as seconds.
func BenchmarkLargePlans(b *testing.B) {
	for name, shape := range map[string]struct{ opening, unit string }{
		"respelt":      {"", "### Phase %d\nStatus: in progress\n- [x] a\n"},
		"headings":     {"", "## Phase %d ✅\n### Notes\n- [ ] a\n"},
		"strays":       {"", "### Phase %d\n**Status:** pending\n**Status:** complete\n"},
		"checklist":    {"", "- [x] Phase %d\n  - [ ] a\n"},
		"table":        {"| Phase | Status |\n|-|-|\n", "| %d | done, with a note to keep the table within its limit |\n"},
		"dependencies": {"", "### Phase %d\nDependsOn: Phase 1, Phase 999999\n"},
		"one-line":     {"### Phase 1 [in_progress]\nDependsOn: ", "Phase %d, "},
		"mentions":     {"### Phase 0 [in_progress]\n## Current Phase\n", "Phase %d "},
	} {
		var text strings.Builder
		text.WriteString("# Plan\n" + shape.opening)
		for i := 1; text.Len() < plan.MaxBytes-100; i++ {
			fmt.Fprintf(&text, shape.unit, i)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if p := parse(text.String()); p.Phases.Total == 0 {
					b.Fatalf("no phases: %s", p.Unreadable)
				}
			}
		})
	}
}
