package read_test

import (
	"strings"
	"testing"
)

func TestProgress(t *testing.T) {
	const (
		open     = "\n\n## Tasks\n\n- [ ] a\n- [ ] b\n"
		finished = "\n\n### Phase 1: A ✅\n\n### Phase 2: B (done)\n"
	)
	for kind, cases := range map[string]map[string]string{
		"odd boxes": {
			"- [x] a\n- [WIP] b":                              "partial 1/2",
			"- [x] a\n- [⏳] b\n- [🚧] c":                       "partial 1/3",
			"- [x] a\n- [  ] b":                               "partial 1/2",
			"- [ x] a\n- [X ] b\n- [✔️] c":                    "complete 3/3",
			"- [x] a\n- [o] b\n- [needs Sam] c":               "partial 1/3",
			"- [DONE] a\n\n## Open\n\nb":                      "unknown 0/0",
			"- [x] a\n\nKeys:\n\n- [+] adds\n- `[...]` opens": "complete 1/1",
			"- [DONE] a\n- [TODO] b":                          "partial 1/2",
			"- [x] a\n\nLater:\n\n1. [BLOCKED] b":             "partial 1/2",
			"- **[x]** a\n- **[ ] b**":                        "partial 1/2",
			"- [x] a\n  - [API] a detail":                     "complete 1/1",
			"- [x] a\n- [guide](b.html)\n- [[c]] d":           "complete 1/1",
			"- [x] a\n\nSources:\n\n- [1] b\n- [P] c":         "complete 1/1",
		},
		"quotes": {
			"> [!todo]\n> - [x] a\n> - [ ] b":       "partial 1/2",
			"- [x] a\n\n> [!NOTE] Left\n> 1. [ ] b": "partial 1/2",
			"- [x] a\n\n> > - [ ] b":                "partial 1/2",
		},
		"boxes in tables and headings": {
			"| Done | Task |\n|-|-|\n| [x] | Parser |\n| [ ] | Writer |": "partial 1/2",
			"| Task | Status |\n|-|-|\n| a | - [x] |\n| b | [x] today |": "complete 2/2",
			"| Field | Default |\n|-|-|\n| a | [] |\n| b | `[x]` |":      "unknown 0/0",
			"| Mark | Meaning |\n|-|-|\n| [x] | done |":                  "unknown 0/0",
			"## [x] Parser\n\n## [ ] Writer":                             "partial 1/2",
		},
		"states in tables": {
			"| Milestone | Status |\n|-|-|\n| M1 | ✅ complete |\n| M2 | pending |":             "partial 0/0",
			"| # | Task | State |\n|-|-|-|\n| 1 | a | ✅ |\n| 2 | b | ✅ PR 12 |":                "complete 0/0",
			"| Phase | Status |\n|-|-|\n| 1 | ⬜ |\n| 2 | Not started |":                        "not-started 0/0",
			"| Step | Status |\n|-|-|\n| 1 | Done |\n| 2 | ask Sam |":                          "partial 0/0",
			"| 阶段 | 状态 |\n|-|-|\n| 一 | 已完成 |\n| 二 | 进行中 |":                                     "partial 0/0",
			"| What | Status |\n|-|-|\n| Stage 1 | done |\n| Stage 2 | WIP |":                  "partial 0/0",
			"| Service | Status |\n|-|-|\n| a | ✅ |\n| b | ✅ |":                                "unknown 0/0",
			"## Phase 1\n\n| Task | Status |\n|-|-|\n| a | done |\n| b | done |\n\n## Phase 2": "unknown 0/0",
			"## Tasks completed\n\n| Task | Status |\n|-|-|\n| a | done |\n| b | done |":       "unknown 0/0",
			"## Prior work\n\n| Phase | Status |\n|-|-|\n| 1 | done |\n| 2 | done |":           "unknown 0/0",
		},
		"planning": {
			"## Resolved questions\n\n- [x] Format: CSV" + open:                     "not-started 0/2",
			"## Decisions made\n\n- [x] CSV\n- [ ] Zip" + open:                      "not-started 0/2",
			"## Plan self-review\n\n### Checklist of risks\n\n- [x] No gaps" + open: "not-started 0/2",
			"## Prerequisites\n\n- [x] Node" + open:                                 "not-started 0/2",
			"**Open questions:**\n\n- [x] Format\n\nSteps:\n\n- [ ] a":              "not-started 0/1",
			"## Notes\n\n- [x] One table? Yes." + open:                              "not-started 0/2",
			"## Review checklist\n\n- [x] Scope is clear" + open:                    "not-started 0/2",
			"## Tasks\n\n- [x] a\n\n## Code review\n\n- [x] b\n- [ ] c":             "partial 2/3",
			"## Spec coverage\n\n- [x] All of it":                                   "unknown 0/0",
			"## Questions\n\n- [ ] Who?\n\n## Tasks\n\n- [x] a":                     "partial 1/2",
			"## Add security questions\n\n- [x] a" + open:                           "partial 1/3",
			"## Phase 1: Decisions\n\n- [x] a" + open:                               "partial 1/3",
			"## Background jobs\n\n- [x] a" + open:                                  "partial 1/3",
		},
		"criteria": {
			"## Phase 2: Testing\n\n### To-dos\n\n- [ ] a": "not-started 0/1",
			"## Verification\n\n### Tasks\n\n- [ ] a":      "not-started 0/1",
			"## Verification\n\n### By hand\n\n- [ ] a":    "unknown 0/0",
		},
		"finished phases": {
			"## Phases" + finished:                                           "complete 0/0",
			"## Phases" + finished + open:                                    "partial 0/2",
			"Status: In progress\n\n## Phases" + finished:                    "partial 0/0",
			"Status: Ready to start\n\n## So far" + finished + open:          "not-started 0/2",
			"## Previous phases" + finished + open:                           "not-started 0/2",
			"Status: Phase 2 complete\n\n## Phases" + finished:               "complete 0/0",
			"Status: Phase 2 complete, phase 3 next\n\n## Phases" + finished: "partial 0/0",
			"Status: Tasks 1–2 complete\n\n## Task 1\n\n## Task 2":           "complete 0/0",
			"Status: Tasks 1-2 complete\n\n## Task 2\n\n## Task 3":           "partial 0/0",
			"## Recap" + finished:                                            "unknown 0/0",
			"## Background\n\n- [x] Types" + open:                            "not-started 0/2",
			"| Phase | Status |\n|-|-|\n| 1 | done |\n| 2 | done |" + open:   "partial 0/2",
			"## Phase 1 (pending)\n\n- [x] a\n\n## Phase 2 (pending)":        "partial 1/1",
		},
		"unclosed fences": {
			"- [x] a\n\n```sh\nmake\n\n- [ ] b":                    "partial 1/1",
			"- [x] a\n\n```sh\nmake\n\n- [ ] b\n\n```go\nf()\n```": "partial 1/1",
			"- [x] a\n\n<!-- note\n\n- [ ] b":                      "partial 1/1",
			"- [x] a\n\n```md\n- [ ] b\n```":                       "complete 1/1",
			"- [x] a\n  ~~~\n  - [ ] b\n  ~~~\n":                   "complete 1/1",
		},
		"headings": {
			"## ✅ PLAN COMPLETED":                                  "complete 0/0",
			"## Design\n\n## Implementation complete (2026-03-02)": "complete 0/0",
			"## All tasks done 🎉":                                  "complete 0/0",
			"## ✅ DONE\n\nStatus: Complete":                        "complete 0/0",
			"## Overview\n\n**Status**: Shipped":                   "complete 0/0",
			"# Export — COMPLETE ✅":                                "complete 0/0",
			"# [WIP] Export":                                       "partial 0/0",
			"# Phase 2: Export\n\nStatus: Phase 2 complete":        "complete 0/0",
			"# Export\n\n**Progress:** 40%":                        "partial 0/0",
			"# Order states — shipped":                             "unknown 0/0",
			"## Completed\n\n## Completed tasks\n\n## Work done\n\n## Features implemented": "unknown 0/0",
			"## Implementation complete\n\n- [ ] Tests pass":                                "not-started 0/1",
			"## Analysis complete": "unknown 0/0",
		},
	} {
		for text, want := range cases {
			for _, saved := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", "\r\n")} {
				p := readPlan("plans/a.md", saved, nil)
				if got := string(p.Status().Status) + " " + p.Progress.Fraction(); got != want {
					t.Errorf("%s: %q is %s, want %s", kind, saved, got, want)
				}
			}
		}
	}
}
