package read_test

import (
	"path/filepath"
	"strings"
	"testing"

	"planls/analysis"
	"planls/analysis/plan"
)

// beside holds the files next to a plan, by name.
type beside struct {
	plan.Files
	texts map[string]string
}

func (b beside) Text(path string) (string, bool) {
	text, ok := b.texts[filepath.Base(path)]
	return text, ok
}

func readPlan(path, text string, others map[string]string) *plan.Parsed {
	place := plan.Place{Path: filepath.FromSlash("/shop/" + path), Source: plan.Project, Root: filepath.FromSlash("/shop")}
	p, _ := analysis.Parse(plan.File{Place: place, Text: text, Beside: beside{texts: others}})
	return p.Parsed
}

func TestStatus(t *testing.T) {
	const todos = "---\ntodos:\n  - content: a\n    status: completed\n  - content: b\n    status: "
	for _, c := range []struct{ path, text, want string }{
		{"", "# A\n\nWords.", "unknown"},

		// Stored.
		{"", "---\npentimento:\n  status: not-started\n  pinned: true\n---\n- [x] a", "not-started pinned"},
		{"", "---\npentimento:\n  status: superseded\n---\n- [x] a", "superseded stored"},
		{"", "---\npentimento:\n  status: not-started\n---\n- [x] a", "complete checkboxes"},
		{"", "---\npentimento:\n  status: Complete\n---\n- [ ] a", "complete stored"},
		{"", "---\npentimento:\n  status: complet\n---\n- [x] a", "complet stored"},

		// Declared.
		{"plans/a-DONE.md", "# A", "complete suffix"},
		{"plans/a.done.md", "# A", "complete suffix"},
		{"plans/Completed/a.md", "# A", "complete folder"},
		{"plans/archive/a.md", "# A", "unknown"},
		{"done/plans/a.md", "# A", "unknown"},
		{"", "---\nStatus: done\n---\n", "complete frontmatter"},
		{"", "---\nissue: -\nstate: progress\n---\n", "partial frontmatter"},
		{"", "---\nstatus: reviewed\n---\n", "unknown"},
		{"", "---\nstate: todo\n---\n- [x] a\n- [ ] b", "partial checkboxes"},
		{"", "# A\n\n**Status:** ✅ Shipped in May", "complete status-line"},
		{"", "# A\n\n> - **Status**: in_progress", "partial status-line"},
		{"", "# A\n\n**Status:** ✅", "complete status-line"},
		{"", "---\nstatus: 🚧\n---\n", "partial frontmatter"},
		{"", "# A\n\nStatus — Complete", "complete status-line"},
		{"", "# A\n\nDate - May | **Status** - Done: see the log", "complete status-line"},
		{"", "# A\n\n## Status – In progress", "partial status-line"},
		{"", "# A\n\n- Status — shows the queue\n\nStatus: Draft", "not-started status-line"},
		{"", "# A\n\n## Status\n- Current: `Completed`\n- Next: archive it", "complete status-line"},
		{"", "# A\n\n## Status\n- Current: implemented the parser and half of the writer\n- Next: tests", "unknown"},
		{"", "# A\n\n## Status\n- Current: implemented in bash\n- Target: Go", "unknown"},
		{"", "# A\n\n- `status` — done, or else the error", "unknown"},
		{"", "# A\n\n**Status: Draft**", "not-started status-line"},
		{"", "# A\n\n状态：已完成", "complete status-line"},
		{"", "# A\n\n**状況**：実装中", "partial status-line"},
		{"", "+++\nstatus = 'done'\n+++\n", "complete frontmatter"},
		{"", "# A\n\n## Status: Done", "complete status-line"},
		{"", "# A\n\n## Goal\n\n## Status\n\nNot yet implemented.", "not-started status-line"},
		{"", "# A\n\n**Date:** May | **Status:** Complete | Owner: me", "complete status-line"},
		{"", "# A\n\n| Field | Value |\n|-|-|\n| **Status** | Draft |", "not-started status-line"},
		{"", "# A\n\nStatus: ~~Draft~~ Done, 10/10, on 03/10/2026", "complete status-line"},
		{"", "# A\n\nStatus: ~~Draft~~ ~~In progress~~ Done", "complete status-line"},
		{"", "---\n# Metadata\nStatus: done\n---\n# A", "complete frontmatter"},
		{"", "---\nlast updated: May\nstatus: done\n---\n", "complete frontmatter"},
		{"", "---\n\n# 计划\n\n日期: 五月\n状态: 进行中\n\n---\n\n## 步骤", "partial status-line"},
		{"", "---\ntitle: A\n# Who\nOwner: jo\nstatus: done\n---\n# A", "complete frontmatter"},
		{"", "# A\n\nStatus: Completed (Phase 1 of 3)", "partial status-line"},
		{"", "# A\n\nStatus: Erledigt: 2 von 7", "partial status-line"},
		{"", "# A\n\n状态：已完成（第一阶段）", "unknown"},
		{"", "# A\n\n## Status\n\n- [ ] Implemented", "not-started checkboxes"},
		{"", "# A\n\n## Status\n\nImplemented the parser yesterday.", "unknown"},
		{"", "# A\n\n## Status\n\nDone: parser. Next: writer.", "unknown"},
		{"", "## Prerequisites\n\n- [x] Node\n\n## Steps\n\n1. Build", "unknown"},
		{"", "---\n# A\nStatus: Done\nOwner: me\n---\n\n## Steps", "complete status-line"},
		{"", "# A\n\nStatus: ~~Complete~~ Reopened", "unknown"},
		{"", "# A\n\nStatus: Implemented (partially)", "partial status-line"},
		{"", "# A\n\nStatus: Completed phases 1-2", "partial status-line"},
		{"", "# A\n\nStatus: Done: 3/10", "unknown"},
		{"", "# A\n\nStatus: Complete (80%)", "partial status-line"},
		{"", "# A\n\n## Status\n\n**Completed:** 2 of 7 tasks", "partial status-line"},
		{"", "# A\n\nStatus: Analysis complete", "unknown"},
		{"", "# A\n\nStatus: Done when the tests pass", "unknown"},
		{"", "# A\n\nStatus: pending review", "unknown"},
		{"", "# A\n\nStatus: draft | done", "unknown"},
		{"", "# A\n\nStatus: Superseded", "unknown"},
		{"", "# A\n\n## Notes\n\nStatus: done", "unknown"},
		{"", "# A\n\n## Status\n\n- Done: a\n- Open: b", "unknown"},
		{"", "# A\n\n```\nStatus: done\n```\n<!-- Status: done -->", "unknown"},

		// Measured.
		{"", "- [ ] a\n\n## progress\n\n- [x] b", "complete progress-section"},
		{"", "## Progress\n\nNothing started yet.", "not-started progress-section"},
		{"", "## Progress\n\nThere is no progress bar.", "unknown"},
		{"", todos + "cancelled\n---\n", "complete todos"},
		{"", "<!-- 7f3c -->\n" + todos + "pending\n---\n", "partial todos"},
		{"", "---\npentimento:\n  status: complete\n---\n<!-- 7f3c -->\n" + todos + "pending\n---\n", "partial todos"},
		{"", todos + "in_progress\n---\n", "partial todos"},
		{"", "## Phase 1 ✅\n\n## Phase 2 (done)", "complete phases"},
		{"", "## 阶段 1\n\n状态：已完成\n\n## 阶段 2\n\n状态：未开始", "partial phases"},
		{"", "## Phase 1 ✅\n\n## Phase 2", "unknown"},
		{"", "1. [X] a\n* [x] b\n+ `[x]` c\n-[x] d", "complete checkboxes"},
		{"", "- [/] a", "partial checkboxes"},
		{"", "- [x] a\n- [-] b", "partial checkboxes"},
		{"", "- [✓] a\n- [>] b\n- [!] c", "partial checkboxes"},
		{"", "- [x] a\n\n<details>\n<summary>More</summary>\n- [ ] b\n</details>", "partial checkboxes"},
		{"", "- [x] a\n\n<pre>\n- [ ] b\n</pre>", "complete checkboxes"},
		{"", "## UI\n\n### Progress\n\n- [x] a\n\n### Table\n\n- [ ] b", "partial checkboxes"},
		{"", "## Phase 1: Add email verification\n\n- [ ] a", "not-started checkboxes"},
		{"", "- [x](y.md)\n\n```\n- [x] a", "unknown"},
		{"", "## Acceptance criteria\n\n- [ ] a", "unknown"},
		{"", "## Acceptance criteria\n\n- [x] a\n- [ ] b", "partial checkboxes"},
		{"plans/implementation_plan.md", "# A", "complete task-file"},
	} {
		if c.path == "" {
			c.path = "plans/a.md"
		}
		for _, text := range []string{c.text, "\uFEFF" + strings.ReplaceAll(c.text, "\n", "\r\n")} {
			decided := readPlan(c.path, text, map[string]string{"task.md": "- [x] a"}).Status()
			if got := strings.TrimSpace(string(decided.Status) + " " + decided.From); got != c.want {
				t.Errorf("%s holding %q is %s, want %s", c.path, text, got, c.want)
			}
		}
	}
}

func TestTitle(t *testing.T) {
	for text, want := range map[string]string{
		"# One\n\n# Two":                                        "One",
		"One\n===":                                              "One",
		"```\n# Comment\n```\n\n# One":                          "One",
		"---\nname: Named\n---\n# One":                          "One",
		"---\nname: Named\n---\n":                               "Named",
		"---\ntitle: Titled\n---\n## A":                         "Titled",
		"# Bell\a and \x1b[2J":                                  "Bell  and  [2J",
		"---\nkey: 1\n# One\n- [ ] a\n":                         "One",
		"---\nkey: 1\n\n# One\n\nGoal: x\n\n---\nWords":         "One",
		"---\nKey: 1\n# Comment\nOther: x\n---\n# One":          "One",
		"<h1 align=\"center\">One &amp; two</h1>\n\n## A":       "One & two",
		"<div>\n<H1>\n  <img src=\"a.png\"> One\n</H1>\n</div>": "One",
		"<!-- <h1>Old</h1> -->\n\n# One":                        "One",
		"+++\ntitle = \"One\"\n+++\n## A":                       "One",
		"<!-- 7f3c -->\n---\nname: One\n---\n":                  "One",
		"## Only a section":                                     "",
	} {
		if got := readPlan("plans/a.md", text, nil).Title; got != want {
			t.Errorf("the title of %q is %q, want %q", text, got, want)
		}
	}
}
