package read_test

import (
	"testing"

	"planls/analysis/plan"
)

func TestAPlanSaysThatItWasSuperseded(t *testing.T) {
	const no, byNobody = "(it does not)", ""
	for text, want := range map[string]string{
		"> **Note:** This document has been superseded by the [new plan](./a.md).": "./a.md",
		"> **SUPERSEDED 2026-03-02 by `plans/a.md`** — see there.":                 "plans/a.md",
		"Superseded (2026-03-02) by a.md":                                          "a.md",
		"**Update 2026-03-02:** this rollout plan is now superseded by a.md":       "a.md",
		"> [!WARNING]\n> This plan was replaced by\n> [the new one](a.md).":        "a.md",
		"This plan is outdated and has been replaced with a.md.":                   "a.md",
		"**DO NOT IMPLEMENT — superseded by a.md**":                                "a.md",
		"Deprecated in favour of a.md":                                             "a.md",
		"This plan was folded into a.md":                                           "a.md",
		"This plan is superseded.\nSee a.md for the current one.":                  "a.md",
		"**Status:** Superseded on 2026-03-02 by calm-fox":                         "calm-fox",
		"## ⚠️ SUPERSEDED\n\nReplaced by a.md":                                     "a.md",
		"## Status\n\nSuperseded by a.md":                                          "a.md",
		"Dieser Plan wurde ersetzt durch a.md":                                     "a.md",
		"> 本计划已被 `a.md` 取代。":                                                       "a.md",
		"この計画は [新](a.md) に置き換えられました。":                                              "a.md",
		"> **SUPERSEDED**": byNobody,
		"This spec is superseded and kept for history.": byNobody,
		"This plan is not superseded.":                  no,
		"This plan will be superseded by a.md":          no,
		"This plan is partly superseded by a.md":        no,
		"Superseded in part by a.md":                    no,
		"This section is superseded by a.md":            no,
		"Phase 2: superseded by a.md":                   no,
		"Related: b.md (superseded by a.md)":            no,
		"The old cache is replaced by a.md":             no,
		"Superseded plans: a.md":                        no,
		"Dieser Plan ersetzt a.md":                      no,
		"Status: merged into main":                      no,
		"## Superseded decisions\n\nSee a.md":           no,
	} {
		got := no
		if claims := readPlan("plans/x.md", "# X\n\n"+text, nil).Labelled(plan.Replacement); len(claims) > 0 {
			got = claims[0].Target
		}
		if got != want {
			t.Errorf("%q is superseded by %q, want %q", text, got, want)
		}
	}
}
