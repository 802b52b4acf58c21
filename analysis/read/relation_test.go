package read_test

import (
	"strings"
	"testing"

	"planls/analysis/plan"
)

var roleNames = map[plan.Role]string{
	plan.Parent: "parent", plan.Replaced: "replaces", plan.Replacement: "by", plan.Implemented: "design", plan.Required: "needs", plan.Listed: "lists",
}

func relations(path, text string) string {
	var found []string
	for _, ref := range readPlan(path, text, nil).Labelled(plan.Parent, plan.Replaced, plan.Replacement, plan.Implemented, plan.Required, plan.Listed) {
		found = append(found, roleNames[ref.Role]+" "+ref.Target)
	}
	return strings.Join(found, ", ")
}

func checkRelations(t *testing.T, before, after string, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		for _, ending := range []string{"\n", "\r\n"} {
			if got := relations("plans/x.md", strings.ReplaceAll(before+text+after, "\n", ending)); got != want {
				t.Errorf("%q with %q gives %q, want %q", text, ending, got, want)
			}
		}
	}
}

func TestKeys(t *testing.T) {
	checkRelations(t, "---\n", "\n---\n# X\n", map[string]string{
		"parent_plan: docs/plans/a.md":           "parent docs/plans/a.md",
		"parentPlan: \"a.md\"":                   "parent a.md",
		"parent: '[[calm-fox]]'":                 "parent calm-fox",
		"parent: [[calm-fox|The fox]]":           "parent calm-fox",
		"parent: \"[A](a.md)\"":                  "parent a.md",
		"origin: a.md#goals":                     "parent a.md",
		"follow-up-to: calm-fox":                 "parent calm-fox",
		"extends: a.md (phase 2)":                "parent a.md",
		"supersedes:\n  - a.md\n  - b.md":        "replaces a.md, replaces b.md",
		"supersedes_part_of: a.md":               "parent a.md",
		"depends_on: [03, calm-fox]":             "needs 03, needs calm-fox",
		"blocked_by: a.md":                       "needs a.md",
		"design_doc: a.md":                       "design a.md",
		"depends_on: []":                         "",
		"supersedes: none":                       "",
		"related: [a.md]":                        "",
		"related_design: a.md":                   "",
		"blocks: a.md":                           "",
		"superseded_by: a.md":                    "",
		"follow_ups: [a.md]":                     "",
		"spec: https://example.com/a.md":         "",
		"pentimento:\n  parent: b\nparent: a.md": "",
	})
}

func TestStatementsNearTheTop(t *testing.T) {
	checkRelations(t, "# X\n\n## Summary\n\n", "\n", map[string]string{
		"This plan is a direct follow-up to `a.md`.":                     "parent a.md",
		"Refunds are slow. This work builds\non [the first plan](a.md).": "parent a.md",
		"This is phase 2 of the `billing-rework` plan.":                  "parent billing-rework",
		"This plan adds refunds and continues a.md.":                     "parent a.md",
		"See the master plan at a.md for context.":                       "parent a.md",
		"This plan covers phase 2 of a.md.":                              "parent a.md",
		"Picks up where a.md left off.":                                  "parent a.md",
		"Split out of [[calm-fox]].":                                     "parent calm-fox",
		"**Goal:** Implement a.md.":                                      "design a.md",
		"It implements the design described in `a.md`.":                  "design a.md",
		"Split the core per the spec `core-design.md`.":                  "design core-design.md",
		"This plan replaces the old billing plan in a.md.":               "replaces a.md",
		"This plan replaces the parser described in a.md.":               "parent a.md",
		"Depends on plan 09 and the new schema.":                         "needs plan 09",
		"| Field | Value |\n|---|---|\n| **Predecessor** | a.md |":       "parent a.md",
		"| Owner | Date | Spec |\n|---|---|---|\n| Me | May | a.md |":    "design a.md",
		"- [Master plan](a.md)":                                          "parent a.md",
		"- `a.md` (parent plan)":                                         "parent a.md",
		"Parent: My first plan.md":                                       "parent My first plan.md, parent plan.md",
		"> 承接 `a.md`":                                                    "parent a.md",
		"元プラン: a.md":                                                     "parent a.md",
		"この計画は `a.md` の続きです。":                                            "parent a.md",
		"Dieser Plan ersetzt `a.md`.":                                    "replaces a.md",
		"Dieser Plan baut auf a.md auf.":                                 "parent a.md",

		"Part of this plan was moved to a.md.":      "",
		"Depends on a queue, as in a.md.":           "",
		"It is the parent of a.md.":                 "",
		"This plan does not depend on a.md.":        "",
		"This plan follows the pattern in a.md.":    "",
		"Based on the structure of a.md.":           "",
		"Builds on a.md (as a template).":           "",
		"Companion to `a.md`.":                      "",
		"It is similar to a.md.":                    "",
		"The work continues in a.md.":               "",
		"This plan is implemented by a.md.":         "",
		"The exporter depends on a.md.":             "",
		"a.md depends on this.":                     "",
		"Requires changes to a.md.":                 "",
		"Update the spec `core-design.md`.":         "",
		"See the related design `core-design.md`.":  "",
		"Follow-ups: a.md":                          "",
		"Parent of: a.md":                           "",
		"Prerequisite for: a.md":                    "",
		"Reference: a.md":                           "",
		"参考: a.md":                                  "",
		"## Out of scope\n\nThis builds on a.md.":   "",
		"Depends on: Phase 1\n\n## Phase 1: Schema": "",
	})
}

func TestStepsWithPlansOfTheirOwn(t *testing.T) {
	const three = "- [x] **1.1** Add the config — [a.md](a.md)\n- [ ] Model ([spec](b.md))\n- [ ] Service - [plan](c.md).\n"
	checkRelations(t, "# X\n\n", "", map[string]string{
		"## Work\n\n" + three + "- [ ] Ship":                                                "lists a.md, lists b.md, lists c.md",
		"## Work\n\n" + three + strings.Repeat("- [ ] Ship\n", 3):                           "",
		"## Prerequisites\n\n" + three:                                                      "",
		"## Work\n\n" + strings.Repeat("- [ ] Step — [why](a.md)\n", 3):                     "",
		"## Work\n\n- [ ] Update [a](a.md)\n- [ ] Update [b](b.md)\n- [ ] Update [c](c.md)": "",
	})
}

func TestStatementsFurtherDown(t *testing.T) {
	checkRelations(t, "# X\n\n## Goal\n\n## Steps\n\n"+strings.Repeat("- [ ] Step\n", 40)+"\n", "\n", map[string]string{
		"**Master plan:** a.md":                                            "parent a.md",
		"## References\n\n- Previous billing plan: `a.md`":                 "parent a.md",
		"## References\n\n- Follow-up to a.md":                             "parent a.md",
		"## Dependencies\n\n- Redis\n- Plan 04, for the viewer":            "needs Plan 04",
		"## Parent plan\n\n[A](a.md)":                                      "parent a.md",
		"Parent designs:\n\n- `a.md`\n- `b.md`":                            "parent a.md, parent b.md",
		"This builds on a.md.":                                             "",
		"Source: a.md":                                                     "",
		"## Dependencies\n\nNone. Blocks plan 05.":                         "",
		"## References\n\n- Prior plan (style reference): `a.md`":          "",
		"## References\n\n- Earlier related plan: a.md\n- Prior art: b.md": "",

		"## Phases\n\n1. [Schema](a.md), after b.md\n2. `c.md`\n3. Update d.md":                       "lists a.md, lists c.md",
		"## Parts\n\n| # | Depends on | File |\n|---|---|---|\n| 1 | - | a.md |\n| 2 | a.md | |":      "lists a.md",
		"## Why\n\n- [Phase 1: schema](a.md)\n- [Phase 2: API](b.md)":                                 "lists a.md, lists b.md",
		"## Phases\n\n### Phase 1\n\nSee: a.md\n\n### Phase 2\n\nSee: b.md":                           "lists a.md, lists b.md",
		"## Related plans\n\n- a.md\n- b.md\n\n## References\n\n- [Phase 1](c.md)\n- [Phase 2](d.md)": "",
	})
}
