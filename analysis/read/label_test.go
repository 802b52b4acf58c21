package read_test

import (
	"strings"
	"testing"

	"planls/analysis/plan"
)

func TestLabels(t *testing.T) {
	roles := map[plan.Role]string{plan.Parent: "parent", plan.Replaced: "replaces", plan.Replacement: "by"}
	for line, want := range map[string]string{
		"**Parent plan**: [The base](a.md)":              "parent a.md",
		"- Follow-up to `calm-fox`":                      "parent calm-fox",
		"Part of the work in a.md is done already.":      "",
		"Parent: none (see a.md for background)":         "",
		"Supersedes: [A](a.md), `b.md` and c.md":         "replaces a.md, replaces b.md, replaces c.md",
		"Supersedes: a.md, which b.md explains":          "replaces a.md",
		"**Supersedes:**\n- a.md\n- b.md\n- Owner: me":   "replaces a.md, replaces b.md",
		"Supersedes: section 3 of a.md":                  "parent a.md",
		"Supersedes: a.md (partially)":                   "parent a.md",
		"> **Note:** This plan is superseded by a.md":    "by a.md",
		"> ⚠️ **SUPERSEDED** — see a.md":                 "by a.md",
		"This plan was superseded.":                      "by ",
		"Superseded by a simpler approach":               "by ",
		"**Superseded by:** N/A":                         "",
		"**Superseded by:** _none_":                      "",
		"Supersedes: — · Superseded by: [B](b.md)":       "by b.md",
		"Parent: — | Related: a.md":                      "",
		"It is slow and will be\nreplaced by a gateway.": "",
		"Supersedes: a.md (Phase 3 only)":                "parent a.md",
		"Superseded: false":                              "",
		"Superseded by: —":                               "",
		"Superseded by: <plan id>":                       "",
		"- Superseded by:\n- Related: a.md":              "",
		"## Options\n\nSuperseded by a.md":               "",
	} {
		var got []string
		for _, ref := range readPlan("plans/x.md", "# X\n\n"+line, nil).Labelled(plan.Parent, plan.Replaced, plan.Replacement) {
			got = append(got, roles[ref.Role]+" "+ref.Target)
		}
		if got := strings.Join(got, ", "); got != want {
			t.Errorf("%q gives %q, want %q", line, got, want)
		}
	}
}
